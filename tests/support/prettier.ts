import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { FOLDER, PROJECT } from '../../helper/scripts/demo/example.ts';
import type { Repo } from '../../helper/scripts/demo/scratch.ts';
import { createRepo, PLUGIN } from './repo.ts';

const BIN = join(PLUGIN, 'node_modules/prettier/bin/prettier.cjs').replaceAll('\\', '/');

/** Real Prettier, as a shell command. */
export const PRETTIER = `node "${BIN}"`;

/** Naming the config makes Prettier pass over the shields, as some projects' scripts and other formatters do. */
export const UNSHIELDED = ['--config', '.prettierrc.json'];

export function prettier(repo: Repo, ...args: string[]) {
  return repo.must(process.execPath, [BIN, '--log-level', 'warn', ...args]);
}

/** The example project, formatted with these options. */
export function formattedRepo(options: object, files = {}) {
  const repo = createRepo({ ...PROJECT, '.prettierrc.json': JSON.stringify(options), ...files });
  prettier(repo, '--write', '.');
  repo.commit('Format');
  return repo;
}

export function beforeCommit(repo: Repo, script: string) {
  repo.write({ '.git/hooks/pre-commit': `#!/bin/sh\nset -e\n${script}\n` });
  chmodSync(repo.path('.git/hooks/pre-commit'), 0o755);
}

/** A delta that Prettier would change under any options. */
export const DELTA = {
  [`${FOLDER}/specs/bills.md`]: `## ADDED Requirements

### Requirement: Fair shares

The system SHALL divide a bill among its guests so that the shares add up to it, and differ by *one cent* at most.

#### Scenario: Odd cents

* WHEN 1001 cents are split among three
* THEN the first two guests pay 334

\`\`\`js
split( 1001,3 )
\`\`\`
`,
};
