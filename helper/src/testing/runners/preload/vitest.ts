import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { title } from '../found.ts';
import { before, messageOf, type Context } from './hook.ts';

interface Task {
  name: string;
  filepath?: string;
  tasks?: Task[];
  /** It is expected to fail. */
  fails?: boolean;
  result?: { state: string; errors?: unknown[]; hooks?: Record<string, string> };
}

interface Vitest {
  state: { getFiles: () => Task[]; getUnhandledErrors: () => unknown[] };
}

function reportTask({ tasks, result, fails }: Task, path: string[], file: string, report: Context['report']): void {
  const [name, message] = [title(path) || file, messageOf(result?.errors?.[0])];
  if (tasks) {
    for (const task of tasks) reportTask(task, [...path, task.name], file, report);
    const isEmpty = /No test (?:suite )?found in/.test(message);
    if (result?.errors?.length && !isEmpty) report({ name, file, result: 'error', message });
  } else if (result?.state === 'fail')
    report({ name, file, result: result.hooks?.beforeEach === 'run' ? 'error' : 'failed', message });
  else report({ name, file, result: result?.state === 'pass' && !fails ? 'passed' : 'skipped' });
}

/** Listens where vitest tells its reporters that the run is over. A flag would replace those of the person's config. */
export async function hookVitest({ script, report, seal }: Context): Promise<void> {
  seal();
  let isReported = false;
  const onReport = ({ state }: Vitest, event: string): void => {
    if (isReported || (event !== 'onFinished' && event !== 'onTestRunEnd')) return;
    isReported = true;
    for (const file of state.getFiles()) reportTask(file, [], file.filepath ?? file.name, report);
    for (const thrown of state.getUnhandledErrors())
      report({ name: 'an unhandled error', result: 'error', message: messageOf(thrown) });
  };
  const folders = ['chunks', 'vendor']
    .map((name) => join(script, '..', 'dist', name))
    .filter((each) => existsSync(each));
  const chunks = folders.flatMap((folder) =>
    readdirSync(folder).flatMap((name) => (/^cli-api\..*js$/.test(name) ? join(folder, name) : [])),
  );
  for (const chunk of chunks) {
    const exported = Object.values((await import(pathToFileURL(chunk).href)) as Record<string, unknown>);
    const vitest = exported.find((each) => typeof each === 'function' && each.name === 'Vitest');
    if (vitest) before((vitest as { prototype: object }).prototype, 'report', onReport);
  }
}
