import type { Ruling } from '../guard/stance.ts';
import type { StanceOf } from '../operations/guard-write.ts';

export function guardShell(_command: string, _cwd: string, _stanceOf: StanceOf): Promise<Ruling | undefined> {
  return Promise.resolve(undefined);
}

export function isReadOnly(_command: string): boolean {
  return false;
}
