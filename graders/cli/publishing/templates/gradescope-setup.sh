#!/usr/bin/env bash
# Runs once, when Gradescope builds the image. Ubuntu's own Node is too old, so this takes an official build.
set -euo pipefail

root="${TOWERS_ROOT:-/autograder}"
releases="${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/latest-v24.x"

new_enough='const [major, minor] = process.versions.node.split(".").map(Number);
process.exit(major > 20 || (major === 20 && minor >= 19) ? 0 : 1)'
if node -e "$new_enough" 2>/dev/null; then
  mkdir -p "$root/node/bin"
  ln -sf "$(command -v node)" "$root/node/bin/node"
  exit 0
fi

if ! command -v curl >/dev/null; then
  apt-get update
  apt-get install -y curl ca-certificates
fi

case "$(uname -m)" in
  aarch64 | arm64) processor=arm64 ;;
  *) processor=x64 ;;
esac

mkdir -p "$root/node"
cd "$root/node"
curl -fsSL --retry 3 "$releases/SHASUMS256.txt" | grep -- "-linux-$processor\.tar\.gz$" >checksum
read -r _ archive <checksum
curl -fsSL --retry 3 -o "$archive" "$releases/$archive"
sha256sum --check checksum
tar -xzf "$archive" --strip-components=1
rm "$archive"
bin/node --version
