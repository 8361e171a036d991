// A write whose target is a glob, or holds a value that only running the command gives.
import { dirname, join, sep } from 'node:path';
import { port } from '../../core/ports/wiring.ts';
import { RUN_DIR } from '../../core/process/layout.ts';
import { PLUGIN_ROOT } from '../../repo/files/plugin.ts';
import { currentEnv } from '../../repo/processes/invocation.ts';
import { switchFile } from '../../repo/sandbox/switch.ts';
import { guardWrite, watchedAround, type GuardedCheckout, type GuardStateReader } from './guard-write.ts';
import { deny } from './refusals.ts';
import { pathFrom, type Write } from './shell/call.ts';
import { UNKNOWN, WILDCARD } from './shell/syntax.ts';
import type { Permission } from './state.ts';

/** The places that are guarded at every step. */
function guardedPlaces({ checkout, guardState }: GuardedCheckout): string[] {
  const { root } = checkout;
  const plugin = root === PLUGIN_ROOT ? [] : [PLUGIN_ROOT];
  const own = [guardState.specDir, dirname(RUN_DIR)].map((name) => join(root, name));
  return [...own, switchFile(checkout), ...plugin, ...port('host').settingsPaths([root], currentEnv())];
}

function fits(pattern: string, name: string): boolean {
  if (name.startsWith('.') && !pattern.startsWith('.')) return false;
  const parts = pattern.split(WILDCARD).map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(`^${parts.join('.*')}$`).test(name);
}

/** Whether a write is inside this place, or removes a folder around it. */
function mayReach({ path, how }: Write, place: string): boolean {
  const [patterns, names] = [path.split(sep), place.split(sep)];
  if (patterns.length < names.length && how !== 'remove') return false;
  return names.slice(0, patterns.length).every((name, at) => fits(patterns[at] ?? '', name));
}

/** It is judged by one file that it could stand for, so it passes only where its fixed part is plainly open. */
export async function guardUnnamed(
  write: Write,
  cwd: string,
  readGuardState: GuardStateReader,
): Promise<Permission | undefined> {
  const example = pathFrom(cwd, write.path.replaceAll(UNKNOWN, 'any').replaceAll(WILDCARD, 'any'));
  const watched = (await watchedAround(example, readGuardState)) ?? (await watchedAround(cwd, readGuardState));
  if (!watched) return undefined;
  const isGuarded = guardedPlaces(watched).some((place) => mayReach(write, place));
  if (!isGuarded && !(await guardWrite(example, () => undefined, readGuardState, cwd))) return undefined;
  const shown = write.path.replaceAll(UNKNOWN, '$…').replaceAll(WILDCARD, '*');
  const what = isGuarded
    ? "a file that is written by the-loop alone, or one of the guard's settings"
    : 'code that is locked';
  return deny(
    `This command writes to ${shown}, which may be ${what}.`,
    'Next: name its target, with no glob or variable, so that the guard can judge it.',
  );
}
