import { resolve } from 'node:path';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { before, messageOf, type Context } from './hook.ts';

interface Event {
  name: string;
  nesting: number;
  file?: string;
  skip?: unknown;
  todo?: unknown;
  expectFailure?: unknown;
  details?: { type?: string; error?: { failureType?: string; cause?: unknown } };
}

const NOT_IN_BODY = ['hookFailed', 'cancelledByParent'];

/** Listens to the stream of events that every reporter of `node --test` reads, so the person's reporters stay as they are. */
export function hookNode({ script, report, seal }: Context): void {
  seal();
  // A lone file has no runner above it to report that it did not load.
  if (script)
    process.on('uncaughtExceptionMonitor', (thrown) => {
      if (process.listenerCount('uncaughtException') === 0)
        report({ name: script, file: script, result: 'error', message: messageOf(thrown) });
    });
  const complaints = new Map<string, string>();
  before(Readable.prototype, 'emit', (stream: object, type: unknown, event: Event & { message?: string }) => {
    if (typeof type !== 'string' || !type.startsWith('test:') || stream.constructor.name !== 'TestsStream') return;
    const file = event?.file && (event.file.startsWith('file:') ? fileURLToPath(event.file) : resolve(event.file));
    if (type === 'test:stderr' && file && /^\w*Error\b/.test(event.message ?? ''))
      complaints.set(file, messageOf(event.message));
    if (type !== 'test:pass' && type !== 'test:fail') return;
    const { name, nesting, skip, todo, expectFailure, details } = event;
    const { failureType = '', cause } = details?.error ?? {};
    // Node reports a file that has no test, or that did not load, as a test which is named by the file's path.
    if (nesting === 0 && file && resolve(name) === file) {
      if (type === 'test:fail' && failureType !== 'subtestsFailed')
        report({ name: file, file, result: 'error', message: complaints.get(file) ?? messageOf(cause) });
      return;
    }
    const isSkipped = [skip, todo, type === 'test:pass' && expectFailure].some(
      (mark) => mark !== undefined && mark !== false,
    );
    const failure = NOT_IN_BODY.includes(failureType) ? 'error' : 'failed';
    report({
      name,
      file,
      result: isSkipped ? 'skipped' : type === 'test:pass' ? 'passed' : failure,
      message: messageOf(cause),
      depth: nesting,
      isSuite: details?.type === 'suite',
      isEcho: failureType === 'subtestsFailed',
    });
  });
}
