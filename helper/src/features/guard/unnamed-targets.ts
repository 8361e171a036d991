// A write whose target is a glob, or holds a value that only running the command gives.
import { dirname, join, sep } from 'node:path';
import { RECORD, RUN_DIR, STATE, TICKET } from '../../core/process/layout.ts';
import { escapePattern } from '../../core/text/words.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { realPath } from '../../repo/files/paths.ts';
import { PLUGIN_ROOT } from '../../repo/files/plugin.ts';
import { port } from '../../repo/ports.ts';
import { currentEnv } from '../../repo/processes/invocation.ts';
import { switchFile } from '../../repo/sandbox/switch.ts';
import { guardWrite, watchedAround, type GuardedCheckout, type GuardStateReader } from './guard-write.ts';
import { deny } from './refusals.ts';
import { pathFrom, type Write } from './shell/call.ts';
import { UNKNOWN, WILDCARD } from './shell/syntax.ts';
import type { Permission } from './state.ts';

/** Stands for the name of any item's folder. */
const ANY_ITEM = '*';
/** A wildcard or a variable, within a path. */
const OPEN_PART = new RegExp(`(${UNKNOWN}|${WILDCARD}(?:\\[.+?\\]|.))`);

/** The places that are guarded at every step. Two logs stand for those of all test runs. */
function guardedPlaces({ checkout, guardState }: GuardedCheckout): string[] {
  const { root } = checkout;
  const plugin = root === PLUGIN_ROOT ? [] : [PLUGIN_ROOT];
  const ofItems = [RECORD, STATE, TICKET, 'evidence/V1.txt', 'evidence/T1.txt'].map((name) =>
    join(root, guardState.specDir, ANY_ITEM, name),
  );
  const settings = [switchFile(checkout), ...port('host').settingsPaths([root], currentEnv())];
  return [...ofItems, join(root, dirname(RUN_DIR)), ...settings, ...plugin];
}

/** A variable is taken for a guarded name only inside an item's folder. Elsewhere it could stand for anything at all. */
function fits(pattern: string, name: string, isInItem: boolean): boolean {
  if (name === ANY_ITEM) return true;
  if (name.startsWith('.') && !pattern.startsWith('.')) return false;
  const parts = pattern.split(OPEN_PART).map((part) => {
    if (part === UNKNOWN && isInItem) return '.*';
    if (!part.startsWith(WILDCARD)) return escapePattern(part);
    return { '*': '.*', '?': '.' }[part.slice(1)] ?? part.slice(1).replace('[!', '[^');
  });
  return unlessUnreadable(() => new RegExp(`^${parts.join('')}$`).test(name)) ?? true;
}

/** Whether a write is to this place or inside it, or removes a folder around it. */
function mayReach({ path, how }: Write, place: string): boolean {
  const [fixed = '', ...rest] = path.split(OPEN_PART);
  const folder = fixed.slice(0, fixed.lastIndexOf(sep) + 1);
  const patterns = (folder && join(realPath(folder), sep)).concat(fixed.slice(folder.length), ...rest).split(sep);
  const names = place.split(sep);
  if (patterns.length < names.length && how !== 'remove') return false;
  const isInItem = (at: number): boolean => names.slice(0, at).includes(ANY_ITEM);
  return names.slice(0, patterns.length).every((name, at) => fits(patterns[at] ?? '', name, isInItem(at)));
}

/** It is judged by one file that it could stand for, so it passes only where its fixed part is plainly open. */
export async function guardUnnamed(
  write: Write,
  cwd: string,
  readGuardState: GuardStateReader,
): Promise<Permission | undefined> {
  const example = pathFrom(cwd, write.path.replace(new RegExp(OPEN_PART, 'g'), 'any'));
  const watched = (await watchedAround(example, readGuardState)) ?? (await watchedAround(cwd, readGuardState));
  if (!watched) return undefined;
  const isGuarded = guardedPlaces(watched).some((place) => mayReach(write, place));
  if (!isGuarded && !(await guardWrite(example, () => undefined, readGuardState, cwd))) return undefined;
  const shown = write.path.replaceAll(UNKNOWN, '$…').replaceAll(WILDCARD, '');
  const what = isGuarded
    ? "a file that is written by the-loop alone, or one of the guard's settings"
    : 'code that is locked';
  return deny(
    `This command writes to ${shown}, which may be ${what}.`,
    'Next: name its target, with no glob or variable, so that the guard can judge it.',
  );
}
