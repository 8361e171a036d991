import { startOf, type Found } from '../found.ts';
import { detached, keep, type Format, type Reader } from './reader.ts';

/** Some versions of bun call every failure an assertion in their report. The console has the error, above the test's name. */
function start(): Reader {
  const failures: Found[] = [];
  let message: string | undefined;
  return {
    line(text) {
      const [, name] = /^(?:\(fail\)|✗) (.*?)(?: \[[\d.]+m?s\])?$/.exec(text) ?? [];
      if (name === undefined) message = /^(?:error|\w*Error): /.test(text) ? detached(startOf(text)) : message;
      else if (message) {
        keep(failures, { name, result: 'failed', message });
        message = undefined;
      }
      return 0;
    },
    end: () => (failures.length > 0 ? [{ runner: 'bun', failures }] : []),
  };
}

export const bun: Format = { cue: /\(fail\) |✗ |rror: /, start };
