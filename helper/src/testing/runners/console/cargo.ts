import type { TestCounts } from '../../../core/process/record/record.ts';
import { sumOf, title, type Found } from '../found.ts';
import { addToMessage, detached, keep, MOST_TESTS, type Format, type Reader } from './reader.ts';

const TEST = /^test (.+?)(?: - should panic| - compile(?: fail)?)? \.\.\.(?: (.*))?$/;
const TOTALS = /^test result: (?:ok|FAILED)\. (\d+) passed; (\d+) failed; (\d+) ignored/;
const MESSAGE_LINES = 8;

/** A unit test lives in the file of one of its modules, or else in the file from which its program was built. */
function guessesFor(name: string, program = ''): string[] {
  const documented = /^(\S+\.rs) - /.exec(name)?.[1];
  if (documented) return [documented];
  const folder = program.slice(0, program.lastIndexOf('/') + 1);
  const modules = name.split('::').slice(0, -1).slice(0, 20);
  const paths = modules.map((_, at) => folder + modules.slice(0, modules.length - at).join('/'));
  return [...paths.flatMap((path) => [`${path}.rs`, `${path}/mod.rs`]), program];
}

function start(): Reader {
  const errors: Found[] = [];
  /** cargo names each program on stderr, and the program lists its tests on stdout, so only their order pairs them. */
  const programs: string[] = [];
  const runs: Found[][] = [];
  let open: Found[] | undefined;
  let unnamed: TestCounts | undefined;
  let [undecided, failing]: (Found | undefined)[] = [];
  let complaint: string | undefined;
  let linesLeft = 0;
  const decide = (said: string): void => {
    const result = said === 'ok' ? 'passed' : said === 'FAILED' ? 'failed' : /^ignored\b/.test(said) && 'skipped';
    if (undecided && result) [undecided.result, undecided] = [result, undefined];
  };
  return {
    line(text) {
      const [, name, said = ''] = TEST.exec(text) ?? [];
      const totals = TOTALS.exec(text)?.slice(1).map(Number);
      const program = /^ +(?:Running (?:unittests )?(\S+) \(|Doc-tests )/.exec(text);
      const unbuilt = /^error: could not compile `([^`]+)`/.exec(text)?.[1];
      const explained = /^---- (.+) stdout ----$/.exec(text)?.[1];
      if (/^running \d+ tests?$/.test(text) && runs.length < MOST_TESTS) runs.push((open = []));
      else if (program && programs.length < MOST_TESTS) programs.push(detached(program[1] ?? '').replaceAll('\\', '/'));
      else if (totals && open) {
        const [passed = 0, failed = 0, skipped = 0] = totals;
        // With --quiet a program prints a dot for each test.
        if (open.length === 0 && passed + failed + skipped > 0)
          unnamed = sumOf([{ passed, failed, skipped }, ...(unnamed ? [unnamed] : [])]);
        open = undecided = failing = undefined;
      } else if (name && open) {
        undecided = keep(open, { name, result: 'error' });
        // An example that is marked no_run was only compiled.
        decide(said === 'ok' && text.includes(' - compile ...') ? 'ignored' : said);
      } else if (explained) {
        [failing, linesLeft] = [open?.find((test) => test.name === explained), MESSAGE_LINES];
        return MESSAGE_LINES;
      } else if (unbuilt) {
        if (errors.at(-1)?.name !== unbuilt) keep(errors, { name: unbuilt, result: 'error', message: complaint });
      } else if (/^error(?:\[E\d+\])?: /.test(text)) complaint ??= detached(text.slice(0, 500));
      else if (failing && linesLeft-- > 0 && !/^(?:stack backtrace:|note:(?! test did not panic)|failures:)/.test(text))
        addToMessage(failing, text);
      else {
        failing = undefined;
        decide(text);
      }
      return 0;
    },
    end() {
      const tests = runs.flatMap((run, at) =>
        run.map((test) => ({
          ...test,
          // The line of a test in a doc comment moves with every edit above it.
          name: title(test.name.replace(/ \(line \d+\)$/, '').split('::')),
          guesses: guessesFor(test.name, programs[at]),
        })),
      );
      return runs.length + errors.length > 0
        ? [{ runner: 'cargo', tests: [...tests, ...errors], counts: unnamed }]
        : [];
    },
  };
}

export const cargo: Format = {
  cue: /[rR]unning | \.\.\.|test result|Doc-tests|stdout ----|error[:[]|ok\s|FAILED/,
  start,
};
