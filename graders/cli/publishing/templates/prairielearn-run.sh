#!/bin/sh
# Grades with the towers.yaml of this bundle. Nothing of the student's runs outside the sandbox.
set -eu

root="${TOWERS_ROOT:-/grade}"
results="$root/results/results.json"

mkdir -p "$root/results"
rm -f "$results"
if ! node "$root/tests/kit/dist/node/cli.js" check "$root/student" \
  --assignment "$root/tests/towers.yaml" --format prairielearn --output "$results"; then
  echo '{"gradable": false, "format_errors": ["The autograder failed. Please tell the course staff."]}' >"$results"
fi
