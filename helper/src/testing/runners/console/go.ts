import { resultOfParent, title, type Found } from '../found.ts';
import { addToMessage, detached, keep, MOST_TESTS, type Format, type Reader } from './reader.ts';

const RESULTS = { PASS: 'passed', FAIL: 'failed', SKIP: 'skipped' } as const;
const PACKAGE = /^(ok {2}|FAIL|\? {3})\t(\S+)[\t ](.*)$/;
const RAN_NONE = /\[(?:no test files|no tests to run|build failed|setup failed)\]/;

/** `go test -v` prints a package's tests together, and the package's name only after them. */
function start(): Reader {
  const tests: Found[] = [];
  let open: Found[] = [];
  const running = new Map<string, Found>();
  let current: Found | undefined;
  let complaint: Pick<Found, 'message'> = {};
  let [hasSpoken, isUncounted, foundNone] = [false, false, false];
  const closePackage = (goPackage: string, hasFailed: boolean, remark: string): void => {
    const below = new Map<string, Set<Found['result']>>();
    for (const test of open.toReversed()) {
      test.result = resultOfParent(test.result, below.get(test.name) ?? new Set());
      const parent = test.name.slice(0, Math.max(0, test.name.lastIndexOf('/')));
      below.set(parent, (below.get(parent) ?? new Set<Found['result']>()).add(test.result));
    }
    for (const { name, result, message } of open) {
      const isFine = result === 'passed' || result === 'skipped';
      keep(tests, { name: title(name.split('/')), result, goPackage, ...(!isFine && message && { message }) });
    }
    if (open.length === 0 && !foundNone && !RAN_NONE.test(remark) && !hasFailed) isUncounted = true;
    if (hasFailed && open.every(({ result }) => result === 'passed' || result === 'skipped'))
      keep(tests, { name: goPackage, result: 'error', message: complaint.message ?? detached(remark) });
    [open, current, complaint, hasSpoken, foundNone] = [[], undefined, {}, true, false];
    running.clear();
  };
  return {
    line(text) {
      const [, step, started = ''] = /^=== (RUN|CONT|NAME) +(\S+)$/.exec(text) ?? [];
      // A test's last output may lack its line end, so the result need not begin a line.
      const [, said, ended = ''] = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/.exec(text) ?? [];
      const [, verdict, name = '', remark = ''] = PACKAGE.exec(text) ?? [];
      if (step === 'RUN' && open.length < MOST_TESTS) {
        current = keep(open, { name: started, result: 'error' });
        running.set(current.name, current);
      } else if (step) current = running.get(started);
      else if (said) {
        current = running.get(ended) ?? (said === 'FAIL' ? keep(open, { name: ended, result: 'failed' }) : undefined);
        if (current) current.result = RESULTS[said as keyof typeof RESULTS];
      } else if (verdict) closePackage(detached(name), verdict === 'FAIL', remark);
      else if (/^\t\S+\t+coverage: 0\.0% of statements$/.test(text)) hasSpoken = true;
      else if (text === 'testing: warning: no tests to run') foundNone = true;
      else if (/^ *\S+\.go:\d+:|^panic: /.test(text)) addToMessage(current ?? complaint, text);
      return 0;
    },
    end: () => (hasSpoken ? [{ runner: 'go', tests, isUncounted }] : []),
  };
}

export const go: Format = {
  cue: /=== [RCN]|--- [PFS]|ok {2}\t|FAIL\t|\? {3}\t|\.go:\d|panic: |coverage: 0|no tests to run/,
  start,
};
