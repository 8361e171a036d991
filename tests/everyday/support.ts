import { createRepo, DOCUMENTS, FOLDER, PROJECT, SOLUTION, TEST_NAMES, TITLE } from '../support/index.ts';
import { review } from '../review/support.ts';

export const PLAN = DOCUMENTS['requirements-definition'];
export const APP = { ...PROJECT, 'src/app.css': 'button {\n  color: red;\n}\n' };
export const RECORD = `${FOLDER}/record.jsonl`;

/** The example's code, written in a chat with no item. */
export function written(more = {}) {
  const repo = createRepo(APP);
  repo.write({ ...SOLUTION, ...more });
  return repo;
}

/** The agent describes the work, proves it, and has it reviewed. Gives the action that follows. */
export function describeAndProve(repo, reviewers = ['correctness', 'security']) {
  repo.write({ [PLAN.path]: PLAN.text, ...TEST_NAMES });
  repo.ok('prove');
  for (const name of reviewers) review(repo, name);
  return repo.json('advance');
}

/** What the person is told when the agent's turn ends. */
export const endTurn = (repo) => repo.hook('Stop', { background_tasks: [], prompt_id: 'chat' })?.systemMessage;

/** A shipped item whose last brief has been shown in the session. */
export function atLastGate() {
  const repo = written();
  repo.type(`/the-loop:ship ${TITLE}`);
  describeAndProve(repo);
  endTurn(repo);
  return repo;
}

export const agent = (repo) => repo.with({ env: { CLAUDECODE: '1', CLAUDE_CODE_SESSION_ID: 'scripted' } });
export const isOnMain = (repo, path = 'src/split.js') =>
  repo.run('git', ['cat-file', '-e', `main:${path}`]).status === 0;
export const standing = (repo) => {
  const { action, node } = repo.json('advance');
  return `${action} ${node}`;
};
