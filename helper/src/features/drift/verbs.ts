import { print, printNote, type Verbs } from '../../terminal/verb.ts';
import { printable } from '../../terminal/wrap.ts';
import { driftText, whyText } from './drift-text.ts';
import type { DriftOptions } from './drift.ts';
import type { Mended } from './mend.ts';
import type { RunTestsOptions } from './run-tests.ts';

const withProgress = (options: DriftOptions): DriftOptions => ({
  ...options,
  onProgress: (line) => printNote(printable(line)),
});
const mendedText = ({ summary }: Mended): string => printable(summary);

export const DRIFT_VERBS = {
  async why(call, _options, [place = '']) {
    const { why } = await import('./why.ts');
    print(why(call, place), whyText);
  },
  async promises(call, _options, [given]) {
    const { listTodaysPromises, promisesText } = await import('./promises.ts');
    print({ promises: listTodaysPromises(call, given) }, ({ promises }, style) => promisesText(promises, style));
  },
  async drift(call, options: DriftOptions & { all?: boolean }) {
    const { drift } = await import('./drift.ts');
    const report = await drift(call, withProgress(options));
    print(report, (_, style) => driftText(report, style, options.all), report.ok);
  },
  async 'drift link'(call, options: RunTestsOptions, [, criterion = '', ...names]) {
    const { relink } = await import('./mend.ts');
    print(await relink(call, criterion, names, withProgress(options)), mendedText);
  },
  async 'drift retire'(call, { reason }: { reason?: string }, [, criterion = '']) {
    const { retire } = await import('./mend.ts');
    print(await retire(call, criterion, reason), mendedText);
  },
} satisfies Verbs;
