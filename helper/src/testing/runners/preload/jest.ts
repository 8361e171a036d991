import Module from 'node:module';
import { title } from '../found.ts';
import { before, messageOf, type Context } from './hook.ts';

interface FileResult {
  testFilePath: string;
  testExecError?: unknown;
  testResults: {
    ancestorTitles: string[];
    title: string;
    status: string;
    failing?: boolean;
    failureMessages?: string[];
  }[];
}

function reportFile({ testFilePath: file, testExecError, testResults }: FileResult, report: Context['report']): void {
  for (const { ancestorTitles, title: own, status, failing, failureMessages = [] } of testResults) {
    const [trace = ''] = failureMessages;
    // jest blames a test for its hooks. Only the trace tells them apart.
    const failure = /\b_callCircusHook\b|timeout of .* for a hook/.test(trace) ? 'error' : 'failed';
    const result = status === 'passed' && !failing ? 'passed' : status === 'failed' ? failure : 'skipped';
    report({ name: title([...ancestorTitles, own]), file, result, message: messageOf(trace.split(/\n +at /)[0]) });
  }
  const message = messageOf(testExecError);
  if (testExecError && !message.includes('must contain at least one test'))
    report({ name: file, file, result: 'error', message });
}

/** Listens where jest adds each file's result to its totals. A flag would replace the reporters of the person's config. */
export function hookJest({ report, seal }: Context): void {
  seal();
  const loader = Module as unknown as { _load: (request: string, ...rest: unknown[]) => object };
  const load = loader._load;
  loader._load = function (request, ...rest) {
    const loaded = load.call(this, request, ...rest);
    if (request !== '@jest/test-result') return loaded;
    const copy = { __esModule: true, ...loaded };
    before(copy, 'addResult', (_self, _totals: unknown, result: FileResult) => reportFile(result, report));
    return copy;
  };
}
