#!/bin/sh
# The small project that every case works in.
set -eu
git init --quiet --initial-branch main
git config user.name 'Ada Example'
git config user.email ada@example.com
printf '# Tab\n\nSplits a bill between geusts.\n' > README.md
printf 'export const share = (cents, guests) => Math.floor(cents / guests);\n' > share.js
printf '{ "type": "module", "scripts": { "test": "node --test" } }\n' > package.json
git add --all
git commit --quiet --message 'Start the project'
