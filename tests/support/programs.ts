import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../helper/scripts/demo/scratch.ts';

/** A folder for the PATH, with a script for each name that prints the given text. */
export function standIns(outputs: Record<string, string>) {
  const bin = scratchFolder('bin');
  for (const [name, output] of Object.entries(outputs)) {
    writeFileSync(join(bin, name), `#!/bin/sh\necho '${output}'\n`);
    chmodSync(join(bin, name), 0o755);
  }
  return bin;
}
