// What a program can rely on, as this build gives it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createFolder, ID, PLUGIN } from '../support/index.ts';
import { allowRuns } from '../support/repo.ts';

export const RELEASED = join(PLUGIN, 'tests/fixtures/released');

/** A repository as an earlier release left it: its config on main, and a sealed item on its branch. */
export function restored(name) {
  const repo = createFolder();
  repo.git('init', '--template=');
  repo.must('git', ['fast-import', '--quiet'], readFileSync(join(RELEASED, `${name}.fast-import`), 'utf8'));
  repo.git('switch', '--force', `the-loop/${ID}`);
  allowRuns(repo);
  return repo;
}

function verbsOf(repo, words = []) {
  const [usage, commands = ''] = repo
    .ok(...words, '--help')
    .split(/^Examples:/m)[0]
    .split(/^(?=Commands:|Work:)/m);
  const flags = [...usage.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)/gm)].flatMap((match) => match.slice(1).filter(Boolean));
  const below = (commands.match(/(?<=^ {2})[a-z][\w-]*/gm) ?? []).filter((verb) => verb !== 'help');
  return [
    ...flags.map((flag) => ['the-loop', ...words, flag].join(' ')),
    ...below.flatMap((verb) => verbsOf(repo, [...words, verb])),
  ];
}

function keysOf(value, path) {
  if (Array.isArray(value)) return value.flatMap((each) => keysOf(each, `${path}[]`));
  if (typeof value !== 'object' || value === null) return [path];
  return Object.entries(value).flatMap(([key, each]) => keysOf(each, `${path}.${key}`));
}

function settingsOf({ properties = {}, items }, path) {
  return [
    path,
    ...Object.entries(properties).flatMap(([key, each]) => settingsOf(each, `${path}.${key}`)),
    ...(items ? settingsOf(items, path) : []),
  ];
}

function toolsOf(repo) {
  const hello = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  const asks = [
    { id: 1, method: 'initialize', params: hello },
    { id: 2, method: 'tools/list' },
  ];
  const input = asks.map((ask) => `${JSON.stringify({ jsonrpc: '2.0', ...ask })}\n`).join('');
  const { tools } = JSON.parse(
    repo
      .must(process.execPath, [join(repo.plugin, 'helper/dist/mcp.cjs')], input)
      .split('\n')
      .at(-1),
  ).result;
  return tools.flatMap(({ name, inputSchema }) => settingsOf(inputSchema, `mcp ${name}`));
}

const CALLS =
  'status|status --all|check|trace|advance|prove|instructions|init|learn|graph repos|page|land|status nothing|start more|select --lane quick|pause';

export function surface(plugin = PLUGIN) {
  const repo = restored('format-1').with({ plugin });
  const schema = JSON.parse(readFileSync(join(plugin, 'helper/schemas/config.schema.json'), 'utf8'));
  const all = [
    ...readdirSync(join(plugin, 'commands')).map((name) => `/the-loop:${name.replace('.md', '')}`),
    ...verbsOf(repo),
    ...settingsOf(schema, 'config'),
    ...toolsOf(repo),
    ...CALLS.split('|').flatMap((call) => keysOf(repo.json(...call.split(' ')), `${call} --json `)),
  ];
  return [...new Set(all)];
}
