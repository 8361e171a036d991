import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { before, messageOf, type Context } from './hook.ts';

interface Event {
  type: string;
  title?: string;
  testFile?: string;
  skip?: boolean;
  todo?: boolean;
  knownFailing?: boolean;
  err?: { message?: string; originalError?: unknown; formattedDetails?: { label?: string; formatted?: string }[] };
}

const BROKEN = ['uncaught-exception', 'unhandled-rejection', 'internal-error', 'worker-failed', 'process-exit'];

/** Listens to the events that ava's reporters get. Its TAP would replace the console, and rename tests by their files. */
export async function hookAva({ script, report, seal }: Context): Promise<void> {
  seal();
  const broken = new Set<string | undefined>();
  const status = (await import(pathToFileURL(join(script, '..', '..', 'lib', 'run-status.js')).href)) as {
    default: { prototype: object };
  };
  before(status.default.prototype, 'emitStateChange', (_self, event: Event) => {
    const { type, title: name = '', testFile: file, err } = event;
    const details = (err?.formattedDetails ?? []).flatMap(({ label, formatted }) => [label, formatted]);
    const message = messageOf(details.join('\n')) || messageOf(err?.originalError ?? err);
    if (type === 'test-passed') report({ name, file, result: event.knownFailing ? 'skipped' : 'passed' });
    else if (type === 'test-failed') report({ name, file, result: 'failed', message });
    else if (type === 'hook-failed') report({ name, file, result: 'error', message });
    else if (type === 'selected-test' && (event.skip || event.todo)) report({ name, file, result: 'skipped' });
    else if (BROKEN.includes(type) && !broken.has(file)) {
      broken.add(file);
      report({ name: file ?? 'ava', file, result: 'error', message });
    }
  });
}
