import { symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { commandLine } from '../../helper/src/repo/processes/command-line.ts';
import { wireAll } from '../../helper/src/app/wiring.ts';
import { judgeActivity, judgeRed } from '../../helper/src/features/proof/receipts/outcome.ts';
import { runCommand } from '../../helper/src/testing/running/run-command.ts';
import { createFolder, PLUGIN } from '../support/index.ts';

wireAll();

/** A repository that borrows this project's test runners. */
export function project(files, env = {}) {
  const folder = createFolder();
  folder.git('init', '--template=');
  folder.write({ '.gitignore': 'node_modules\ntarget\n', ...files });
  symlinkSync(join(PLUGIN, 'node_modules'), folder.path('node_modules'), 'junction');
  return folder.with({ env: { PATH: folder.path('node_modules/.bin') + delimiter + folder.env.PATH, ...env } });
}

export async function run(folder, command, { cwd = folder.root, env = folder.env, inCopy = true } = {}) {
  const signal = new AbortController().signal;
  const ran = await runCommand(cwd, command, {
    root: folder.root,
    env,
    confine: inCopy ? (launch) => launch : undefined,
    seconds: 200,
    signal,
    onHeartbeat() {},
  });
  await ran.release();
  const seen = { ...ran, tests: ran.run.counts, changed: [] };
  return {
    ...ran,
    ...ran.run,
    lines: ran.run.tests?.map(({ result, file, name }) => `${result} ${file ?? '-'}: ${name}`).sort(),
    isPass: judgeActivity(seen).outcome === 'passed',
    isRed: judgeRed(seen).outcome === 'failed',
  };
}

export function repeat(folder, call, files) {
  const words = call.argv(files?.map((file) => folder.path(file)));
  return run(folder, commandLine(words), call);
}
