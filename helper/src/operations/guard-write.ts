import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Ruling, Stance } from '../guard/stance.ts';
import { judgeTarget } from '../guard/targets.ts';
import { checkoutsAround, type Checkout } from '../workspace/checkout.ts';
import { realPath, targetIn } from '../workspace/target-facts.ts';

export type StanceOf = (checkout: Checkout) => Promise<Stance>;

export interface Watched {
  checkout: Checkout;
  stance: Exclude<Stance, { kind: 'silent' }>;
}

/** The innermost checkout that the guard watches. A submodule is part of the checkout around it; a worktree is not. */
export async function watchedAround(path: string, stanceOf: StanceOf): Promise<Watched | undefined> {
  for (const checkout of checkoutsAround(path)) {
    const stance = await stanceOf(checkout);
    if (stance.kind !== 'silent') return { checkout, stance };
    if (existsSync(join(checkout.gitDir, 'commondir'))) break;
  }
  return undefined;
}

export async function guardWrite(
  path: string,
  after: (before: string) => string | undefined,
  stanceOf: StanceOf,
): Promise<Ruling | undefined> {
  const real = realPath(path);
  const watched = await watchedAround(real, stanceOf);
  return watched && judgeTarget(targetIn(watched.checkout, real, after), watched.stance);
}
