import { codeOf } from '../repo/files/disk.ts';
import { THIS_PROCESS } from '../repo/processes/invocation.ts';
import { main } from './main.ts';

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (thrown) => {
  if (codeOf(thrown) !== 'EPIPE') throw thrown;
});
void main(process.argv.slice(2), { ...THIS_PROCESS, io: process }).then((code) => (process.exitCode = code));
