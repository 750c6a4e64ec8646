#!/usr/bin/env bash
# Grades with the towers.yaml of this bundle. Nothing of the student's runs outside the sandbox.
set -euo pipefail

root="${TOWERS_ROOT:-/autograder}"
results="$root/results/results.json"
PATH="$root/node/bin:$PATH"

rm -f "$results"
if ! node "$root/source/kit/dist/node/cli.js" check "$root/submission" \
  --assignment "$root/source/towers.yaml" --format gradescope --output "$results"; then
  # The fault is not the student's. Without results, Gradescope shows a failed run and not a grade.
  rm -f "$results"
  exit 1
fi
