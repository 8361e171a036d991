import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { FOLDER, PROJECT, TITLE, type Files } from '../demo/example.ts';
import { Repo } from '../demo/scratch.ts';
import type { Case, Command } from './measure.ts';

export const PLUGIN = join(import.meta.dirname, '..', '..', '..');

export const SILENCE = /^$/;
export const DENIAL = /"permissionDecision":"deny"/;

export type State = 'idle' | 'locked' | 'open';

const made = new Map<string, Repo>();

function repoWith(items: number, state: State): Repo {
  const repo = Repo.create(PLUGIN, PROJECT);
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', state === 'open' ? 'quick' : 'full');
  for (let n = 1; n < items; n++) cpSync(repo.path(FOLDER), repo.path(`${FOLDER}-${n}`), { recursive: true });
  repo.commit();
  if (state === 'idle') repo.git('switch', '--create', 'other-work');
  return repo;
}

export function manyFiles(): Files {
  return Object.fromEntries(Array.from({ length: 50_000 }, (_, n) => [`src/${n % 1000}/${n}.js`, `// ${n % 997}\n`]));
}

export function pause(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** Git reads again every file that is as new as its index, until the index is written once more. */
export function settle(repo: Repo): void {
  pause(1100);
  repo.commit();
}

export function hookCall(repo: Repo, event: string, payload: object, prints: RegExp): Command {
  const common = { session_id: 'bench', tool_use_id: 'call', cwd: repo.root, hook_event_name: event };
  const argv = [process.execPath, join(PLUGIN, 'helper', 'dist', 'hook.cjs')];
  return { argv, cwd: repo.root, input: JSON.stringify({ ...common, ...payload }), prints };
}

export function edit(repo: Repo): object {
  return { tool_name: 'Write', tool_input: { file_path: repo.path('src/split.js'), content: 'export {};\n' } };
}

export function shell(command: string): object {
  return { tool_name: 'Bash', tool_input: { command } };
}

/** The same call as Codex or Copilot makes it. */
function fromHost(host: string, command: Command): Command {
  const payload = JSON.parse(command.input ?? '') as { tool_input: { file_path?: string } };
  const path = payload.tool_input.file_path;
  const patch = `*** Begin Patch\n*** Add File: ${path}\n+export {};\n*** End Patch\n`;
  const asEdit =
    host === 'codex'
      ? { tool_name: 'apply_patch', tool_input: { command: patch } }
      : { tool_input: { path, file_text: 'export {};\n' } };
  return { ...command, argv: [...command.argv, host], input: JSON.stringify({ ...payload, ...(path && asEdit) }) };
}

/** One hook call against Node's own start-up, among 1 item and among 1,000, and there on the other hosts too. */
export function* amongItems(
  title: string,
  state: State,
  target: number,
  call: (repo: Repo) => Command,
): Generator<Case> {
  for (const items of [1, 1000]) {
    const key = `${state} ${items}`;
    const repo = made.get(key) ?? repoWith(items, state);
    made.set(key, repo);
    const limits = { baseline: bareNode(repo), target, megabytes: 70 };
    yield { title: `${title}, ${items === 1 ? '1 item' : '1,000 items'}`, command: call(repo), ...limits };
    for (const host of items === 1 ? [] : ['codex', 'copilot'])
      yield { title: `${title}, ${host}`, command: fromHost(host, call(repo)), ...limits };
  }
}

export function bareNode(repo: Repo): Case['baseline'] {
  return { name: 'node -e 0', command: { argv: [process.execPath, '-e', '0'], cwd: repo.root, prints: SILENCE } };
}
