import { createRepo, DOCUMENTS, FOLDER, PROJECT, SOLUTION, TEST_NAMES, TITLE } from '../support/index.ts';

export const LIST = `${FOLDER}/evidence/tests.md`;
export const REQUIREMENTS = DOCUMENTS['requirements-definition'];

export const testFile = (imports: string, body: string) =>
  `import assert from 'node:assert/strict';\nimport { test } from 'node:test';\n${imports}\n\n${body}\n`;

/** The example project, with this change uncommitted on a branch. A file whose text is null is deleted. */
export function branchWith(change: Record<string, string | null>, files = {}) {
  const repo = createRepo({ ...PROJECT, '.the-loop/config.yaml': 'verify: [node --test]\n', ...files });
  repo.git('switch', '-c', 'feature');
  for (const [path, text] of Object.entries(change)) {
    if (text === null) repo.remove(path);
    else repo.write({ [path]: text });
  }
  return repo;
}

/** The example item with its requirements approved, and this work done. */
export function itemWith(change = SOLUTION, list = TEST_NAMES[LIST], verify = 'node --test') {
  const repo = createRepo();
  repo.ok('start', TITLE);
  repo.ok(
    'select',
    '--lane',
    'short',
    '--skip',
    'self-review',
    '--tier',
    '2',
    '--with',
    'human-approval',
    '--verify',
    verify,
  );
  repo.ok('select', '--skip', 'security-review');
  repo.write({ [REQUIREMENTS.path]: REQUIREMENTS.text });
  repo.ok('advance');
  repo.ok('approve');
  repo.write({ ...change, ...(list && { [LIST]: list }) });
  return repo;
}

export const codesOf = ({ findings }) => findings.map(({ code }) => code);
export const wordsOf = ({ criteria }) => criteria.map(({ id, proof }) => `${id} ${proof}`).join(', ');
