import { pythonPlace, startOf, title, type Found } from '../found.ts';
import { detached, keep, MOST_TESTS, type Format, type Heard, type Reader } from './reader.ts';

const STARTED = /^(\w+) \(([\w.]+)\)(?: \.\.\.(?: |$)|$)/;
const EXPLAINED = /^(FAIL|ERROR|UNEXPECTED SUCCESS): ([\w.]+) \(([\w.]+)\)/;
const FIXTURE = /^(?:async)?(?:setUp|tearDown)(?:Class|Module)?$/i;
const TRACE_LINES = 200;

function testOf(method: string, place: string): Found {
  if (place.startsWith('unittest.loader.')) {
    const module = /^unittest\.loader\.\w+\.(.+)/.exec(place)?.[1] ?? method;
    return { name: module, result: 'error', guesses: [detached(`${module.replaceAll('.', '/')}.py`)] };
  }
  // Since Python 3.11 the place ends in the method's name.
  const { classes, guesses } = pythonPlace(
    detached(place.endsWith(`.${method}`) ? place.slice(0, -method.length - 1) : place),
  );
  return { name: title([...classes, method]), result: 'passed', guesses };
}

/** A test's own output may stand between its name and its result, so failures are read from the list at the end. */
function start(): Reader {
  const heard: Heard[] = [];
  let tests: Found[] = [];
  const byId = new Map<string, Found>();
  let [current, failing]: (Found | undefined)[] = [];
  let hasFrame = false;
  let [started, ran] = [0, -1];
  const find = (method: string, place: string): Found => {
    const id = `${method} ${place}`;
    const test = byId.get(id) ?? keep(tests, testOf(method, place));
    if (byId.size < MOST_TESTS) byId.set(detached(id), test);
    return test;
  };
  const close = (verdict: string): void => {
    const sum = (words: RegExp): number => [...verdict.matchAll(words)].reduce((all, [, n]) => all + Number(n), 0);
    const failed = sum(/(?:[(,] ?failures|errors|unexpected successes)=(\d+)/g);
    const skipped = sum(/(?:skipped|expected failures)=(\d+)/g);
    const counts = { passed: Math.max(0, ran - failed - skipped), failed, skipped };
    const isNamed = started > 0 || counts.passed + skipped === 0;
    if (heard.length < MOST_TESTS) heard.push({ runner: 'unittest', ...(isNamed ? { tests } : { counts }) });
    [tests, started, current] = [[], 0, undefined];
    byId.clear();
  };
  const readTrace = (test: Found, text: string): void => {
    const frame = /^ {2}File ".*", line \d+, in (\S+)$/.exec(text)?.[1];
    if (frame && !hasFrame && !/[/\\](?:unittest|asyncio)[/\\]/.test(text)) {
      hasFrame = true;
      if (FIXTURE.test(frame)) test.result = 'error';
    } else if (hasFrame && /^[\w.]+(?::|$)/.test(text)) [test.message, failing] = [detached(startOf(text)), undefined];
  };
  return {
    line(text) {
      if (ran >= 0 && text !== '') {
        if (/^(?:OK|FAILED|NO TESTS RAN)\b/.test(text)) close(text);
        ran = -1;
      }
      const total = /^Ran (\d+) tests? in [\d.]+s$/.exec(text)?.[1];
      if (total) {
        [ran, failing] = [Number(total), undefined];
        return 2;
      }
      const [, kind, method = '', place = ''] = EXPLAINED.exec(text) ?? [];
      if (kind) {
        [failing, hasFrame, current] = [find(method, place), false, undefined];
        if (failing.result !== 'error') failing.result = FIXTURE.test(method) ? 'error' : 'failed';
        return TRACE_LINES;
      }
      const [, name, where = ''] = STARTED.exec(text) ?? [];
      if (failing) readTrace(failing, text);
      else if (name && where.includes('.')) [current, started] = [find(name, where), started + 1];
      if (current && /(?:^|\.\.\. )(?:skipped ['"]|expected failure$)/.test(text) && !text.startsWith(' '))
        current.result = 'skipped';
      return 0;
    },
    end: () => heard,
  };
}

export const unittest: Format = { cue: / \([\w.]{3,300}\)|Ran \d|skipped ['"]|expected failure/, start };
