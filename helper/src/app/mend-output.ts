// Where Node cannot tell what kind of file its output is, as in Codex's sandbox on Linux, it drops all that it prints.
// `node --test` then loses the results of its children. There, each Node process of a project's command loads this.
import { fstatSync, writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const STREAMS = { 1: () => process.stdout, 2: () => process.stderr };

for (const descriptor of [1, 2] as const) {
  const stream = isMainThread && fstatSync(descriptor).isSocket() ? STREAMS[descriptor]() : undefined;
  if (stream && !('_handle' in stream))
    Object.assign(stream, {
      _write(chunk: Buffer, _encoding: unknown, done: () => void): void {
        writeFileSync(descriptor, chunk);
        done();
      },
    });
}
