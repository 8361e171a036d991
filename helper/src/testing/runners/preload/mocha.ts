import { EventEmitter } from 'node:events';
import { title, type Found } from '../found.ts';
import { before, messageOf, quietly, type Context } from './hook.ts';

interface Runnable {
  type?: string;
  file?: string;
  titlePath: () => string[];
}

/** mocha has room for one reporter, which stays the person's. So this listens to the events that reporters get. */
export function hookMocha({ report, seal }: Context): void {
  let loading: string | undefined;
  const on = (runner: EventEmitter, event: string, result: Found['result']): void => {
    runner.prependListener(event, (test: Runnable, thrown: unknown) =>
      quietly(() => {
        const name = title(test.titlePath());
        report({
          name,
          file: test.file,
          result: test.type === 'test' || event !== 'fail' ? result : 'error',
          message: messageOf(thrown),
        });
      }),
    );
  };
  const stop = before(
    EventEmitter.prototype,
    'emit',
    (emitter: EventEmitter, event: string, _: unknown, file: unknown) => {
      if (event === 'pre-require' && typeof file === 'string') {
        // Not before: given flags for Node, mocha first starts itself again, and that process must be watched too.
        seal();
        loading = file;
      } else if (event === 'post-require') loading = undefined;
      else if (event === 'start' && 'suite' in emitter && 'runSuite' in emitter) {
        stop();
        seal();
        loading = undefined;
        // A probe in the code reads this, to log which file's tests reach it.
        emitter.prependListener('suite', ({ file }: Runnable) => Object.assign(process, { theLoopTestFile: file }));
        on(emitter, 'pass', 'passed');
        on(emitter, 'fail', 'failed');
        on(emitter, 'pending', 'skipped');
      }
    },
  );
  process.on('exit', () => loading && report({ name: loading, file: loading, result: 'error' }));
}
