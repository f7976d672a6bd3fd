#!/usr/bin/env bash
# Installs the packed tarball in an empty folder, and uses its command, library and types. It needs a package registry.
# Give it another source to install that instead: bash test/package/check.sh "git+file://$PWD"
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

source=${1:-}
if [ -z "$source" ]; then
  (cd "$root" && npm pack --silent --pack-destination "$folder")
  source=$(echo "$folder"/*.tgz)
fi

mkdir "$folder/user"
cd "$folder/user"
echo '{ "private": true, "type": "module" }' >package.json
npm install --no-audit --no-fund "$source"
cp "$root/test/package/consumer.ts" "$root/test/fixtures/v1/combat.yaml" .
warpodds=node_modules/.bin/warpodds

"$warpodds" run combat.yaml --workers 2 --trials 300003 --json --out report.html >two.json
"$warpodds" run combat.yaml --workers 1 --trials 300003 --json >one.json
cmp one.json two.json
grep -q '<svg' report.html
"$warpodds" run node_modules/warpodds/scenarios/lost-by-four.yaml >/dev/null
test -s reports/lost-by-four.html
"$warpodds" ui --out workbench.html >/dev/null
test -s workbench.html

"$root/node_modules/.bin/tsc" --strict --module nodenext --target es2023 --types node \
  --typeRoots "$root/node_modules/@types" consumer.ts
node consumer.js | cmp - one.json
echo "The installed package works."
