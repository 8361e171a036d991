import { chmodSync, existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createRepo, scratchFolder } from '../support/index.ts';
import { needs } from '../support/needs.ts';

export const NEEDS_BWRAP = process.env.THE_LOOP_TEST_NO_SANDBOX ? { skip: 'needs a working sandbox' } : needs('bwrap');

const FOLDERS = (process.env.PATH ?? '').split(delimiter).filter(existsSync);
const BWRAP = FOLDERS.map((folder) => join(folder, 'bwrap')).find(existsSync);

/** A PATH on which `bwrap` is this script. */
export function pathWithBwrap(script: string) {
  const bin = scratchFolder('bin');
  writeFileSync(join(bin, 'bwrap'), `#!/bin/sh\n${script}\n`);
  chmodSync(join(bin, 'bwrap'), 0o755);
  return `${bin}${delimiter}${process.env.PATH}`;
}

/** The real bubblewrap, less the flags that this pattern of the shell matches. */
export const bwrapWithout = (flags: string) =>
  pathWithBwrap(
    `for word; do shift; case $word in ${flags}) ;; *) set -- "$@" "$word";; esac; done; exec ${BWRAP} "$@"`,
  );

/** The machine's own bubblewrap, and one from before 0.11, such as Ubuntu 24.04 has. */
export const BUBBLEWRAPS = {
  bubblewrap: {},
  'an older bubblewrap': {
    PATH: pathWithBwrap(
      `case "$*" in *--overlay-src*) echo 'bwrap: Unknown option --overlay-src' >&2; exit 1;; esac; exec ${BWRAP} "$@"`,
    ),
  },
};

/** A PATH with every program but bubblewrap. */
export function pathWithoutBwrap() {
  return FOLDERS.map((folder) => {
    if (!existsSync(join(folder, 'bwrap'))) return folder;
    const bin = scratchFolder('bin');
    for (const name of readdirSync(folder)) if (name !== 'bwrap') symlinkSync(join(folder, name), join(bin, name));
    return bin;
  }).join(delimiter);
}

export const HEAD = `const assert = require('node:assert');
const fs = require('node:fs');
const { test } = require('node:test');
const code = require('../src/code.js');\n`;

/** A branch that adds `src/code.js` and its test to these files. */
export function changeWith(code: string, tests: string, files = {}, env = {}) {
  const repo = createRepo({
    'package.json': JSON.stringify({ scripts: { test: 'node --test' } }),
    '.gitignore': 'node_modules\n.env\n*.db\ndata\n',
    'src/code.js': '',
    ...files,
  }).with({ env });
  repo.git('switch', '-c', 'feature');
  repo.write({ 'src/code.js': `const fs = require('node:fs');\n${code}\n`, 'test/code.test.js': `${HEAD}${tests}\n` });
  return repo;
}

/** The result of the mutant of the statement that holds this text. */
export const resultOf = ({ mutants }, text: string) => mutants.find(({ before }) => before.includes(text))?.result;

/** A quick item with this work done. */
export function quickItemIn(repo, change, verify = 'node --test') {
  repo.ok('start', 'A change');
  repo.ok('select', '--lane', 'quick', '--verify', verify);
  repo.write(change);
  return repo;
}
