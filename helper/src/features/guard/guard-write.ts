import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Ruling, Stance } from './state.ts';
import { judgeSwitch } from './settings.ts';
import { judgeTarget } from './targets.ts';
import { checkoutsAround, type Checkout } from '../../repo/git/checkout.ts';
import { mayBeSwitch, sessionFolders, switchAt } from './settings-facts.ts';
import { isUnmerged, realPath, targetIn, type TextAfter } from './target-facts.ts';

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

/** The guard's own switches are judged by the session's checkout, wherever they lie. */
async function guardSwitch(
  path: string,
  after: TextAfter,
  stanceOf: StanceOf,
  cwd: string,
): Promise<Ruling | undefined> {
  const folders = sessionFolders(cwd);
  for (const place of [...folders, path]) {
    const watched = await watchedAround(place, stanceOf);
    const target = watched && switchAt(path, after, watched.checkout, folders);
    const ruling = target && judgeSwitch(target, watched.stance);
    if (ruling) return isUnmerged(path) ? undefined : ruling;
  }
  return undefined;
}

/** Judges one write by the table of protected targets. `cwd` is the session's folder. */
export async function guardWrite(
  path: string,
  after: TextAfter,
  stanceOf: StanceOf,
  cwd = process.cwd(),
): Promise<Ruling | undefined> {
  const real = realPath(path);
  const ofSwitch = mayBeSwitch(real) ? await guardSwitch(real, after, stanceOf, cwd) : undefined;
  if (ofSwitch?.decision === 'deny') return ofSwitch;
  const watched = await watchedAround(real, stanceOf);
  return (watched && judgeTarget(targetIn(watched.checkout, real, after), watched.stance)) ?? ofSwitch;
}
