import { DOCUMENTS, SOLUTION, TEST_NAMES, type Files } from './example.ts';
import type { Repo } from './scratch.ts';

/** The part of `advance --json` that a scripted agent reads. */
export interface Step {
  action: string;
  node: string;
  summary: string;
}

/** The files that an agent would write at `node` of the example item. */
export function workAt(repo: Repo, node: string): Files {
  if (node === 'implementation') {
    const { path } = DOCUMENTS['tasks-breakdown'];

    return {
      ...SOLUTION,
      ...(repo.exists(path) && { [path]: repo.read(path).replaceAll('- [ ]', '- [x]') }),
      ...(repo.exists(DOCUMENTS['requirements-definition'].path) && TEST_NAMES),
    };
  }
  if (!(node in DOCUMENTS)) throw new Error(`The example item has no document for ${node}. Add one to example.ts.`);
  const { path, text } = DOCUMENTS[node as keyof typeof DOCUMENTS];
  return { [path]: text };
}
