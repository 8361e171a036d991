import assert from 'node:assert/strict';
import { readFileSync, symlinkSync } from 'node:fs';
import { parse } from 'yaml';
import { createFolder, createRepo, ID, PLUGIN, SOLUTION, TEST_NAMES, workAt } from '../support/index.ts';

export const WORKFLOW = `${PLUGIN}/templates/workflows/the-loop-gate.yml`;
export const WRITTEN = '.github/workflows/the-loop-gate.yml';
export const CONFIG = '.the-loop/config.yaml';

export const write = (repo, node) =>
  Object.entries(node === 'implementation' ? { ...SOLUTION, ...TEST_NAMES } : workAt(repo, node)).forEach(
    ([path, text]) => repo.write({ [path.replace(ID, 'issue-1')]: text }),
  );

export function assertRun({ status, stdout, stderr }, expected, pattern) {
  assert.match(stdout + stderr, pattern);
  assert.equal(status, expected, stdout + stderr);
}

export function push(repo) {
  repo.commit();
  repo.git('push', '--set-upstream', 'origin', 'HEAD');
}

export function configureBase(repo, text) {
  const other = repo.clone('--branch', 'main');
  other.write({ [CONFIG]: text });
  other.commit();
  other.git('push', '--force', repo.git('remote', 'get-url', 'origin'), 'main');
  repo.git('fetch');
}

/** The workflow that `init` writes with these flags. */
export function workflowFor(...flags) {
  if (flags.length === 0) return readFileSync(WORKFLOW, 'utf8');
  const repo = createRepo();
  repo.ok('init', '--workflow', ...flags);
  return repo.read(WRITTEN);
}

/** Runs a step as Actions would for a pull request from a fork, which gets no variable and no secret. */
export function runStep(repo, name, workflow, env: Record<string, string> = {}) {
  const { env: settings, jobs } = parse(workflow);
  const step = [jobs.gate, jobs.refresh, jobs.challenge]
    .flatMap(({ steps }) => steps)
    .find((each) => each.name.startsWith(name));
  const known = {
    'secrets.THE_LOOP_TOKEN || github.token': repo.env.GH_TOKEN,
    'github.token': repo.env.GH_TOKEN,
    'github.repository': 'acme/tab',
    'github.event.pull_request.base.ref': 'main',
    'github.event.pull_request.number || github.event.issue.number': env.PULL,
  };
  const values = Object.entries(step.env ?? {}).map(([key, value]) => [key, known[value.slice(4, -3)] ?? '']);
  const runner = { RUNNER_TEMP: createFolder().root, GITHUB_PATH: createFolder().path('path') };
  return repo
    .with({ env: { ...runner, ...env, ...settings, ...Object.fromEntries(values) } })
    .run('bash', ['-e', '-c', step.run]);
}

/** A job's last step, on a fresh checkout of the head commit that has no local branch. */
export function runWorkflow(
  repo,
  origin,
  flags = [],
  name = 'Check its items',
  env = {},
  head = repo.git('rev-parse', 'HEAD'),
) {
  const workspace = createFolder();
  symlinkSync(PLUGIN, workspace.path('the-loop'));
  workspace.git('init', '--template=', 'project');
  const project = workspace.with({ cwd: 'project', env: repo.env });
  project.git('remote', 'add', 'origin', origin);
  project.git('fetch', 'origin');
  project.git('switch', '--detach', head);
  return runStep(project, name, workflowFor(...flags), {
    ...env,
    GITHUB_WORKSPACE: workspace.root,
    // Actions sets no GITHUB_BASE_REF on a review.
    GITHUB_EVENT_NAME: 'pull_request_review',
  });
}

/** Does what Actions does on an event of a pull request. Gives the last run of the gate, if there was one. */
export function fire(repo, github, event: string, number = 2) {
  const workflow = workflowFor();
  const { on, name, jobs } = parse(workflow);
  if (!(event in on)) return undefined;
  const head = github.state().pulls.find((pull) => pull.number === number).head.sha;
  const end = (id) => {
    const result = runWorkflow(repo, github.bare, [], undefined, {}, head);
    github.endRun(id, result.status === 0 ? 'success' : 'failure');
    return result;
  };
  // A run on a comment is of the default branch, so it reports no check here.
  const id = event === 'issue_comment' ? 2 ** 30 : github.setChecks(head, 'pending', jobs.gate.name, name, event);
  const own = event === 'issue_comment' ? undefined : end(id);
  if (event === 'pull_request') return own;
  const env = { GITHUB_RUN_ID: String(id), GITHUB_WORKFLOW: name, PULL: String(number) };
  assertRun(runStep(repo, 'Run the gate again', workflow, env), 0, /^/);
  return (
    github
      .pendingRuns()
      .map((each) => end(each))
      .at(-1) ?? own
  );
}

/** From an approved plan to a pull request at the last gate. */
export function buildAndOpenPull(repo) {
  write(repo, 'implementation');
  repo.ok('prove');
  for (const node of ['self-review', 'security-review']) write(repo, node);
  repo.ok('advance');
  push(repo);
  repo.ok('pr');
}
