import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PRIVATE_DIR } from '../../core/process/layout.ts';
import type { Checkout } from '../../core/process/workspace.ts';
import { realPath, relativeTo } from '../../repo/files/paths.ts';
import { checkoutsAround } from '../../repo/git/checkout.ts';
import { currentFolder } from '../../repo/processes/invocation.ts';
import { noteWritten } from '../../repo/store/run/written.ts';
import { findGuardSetting, mayBeGuardSetting, sessionFolders } from './settings-facts.ts';
import { judgeGuardSetting } from './settings.ts';
import type { GuardState, Permission } from './state.ts';
import { isUnmerged, targetIn, type TextAfter } from './target-facts.ts';
import { judgeTarget } from './targets.ts';

export type GuardStateReader = (checkout: Checkout) => Promise<GuardState>;

export interface GuardedCheckout {
  checkout: Checkout;
  guardState: Exclude<GuardState, { kind: 'silent' }>;
}

/** The innermost checkout that the guard watches. A submodule is part of the checkout around it; a worktree is not. */
export async function watchedAround(
  path: string,
  readGuardState: GuardStateReader,
): Promise<GuardedCheckout | undefined> {
  for (const checkout of checkoutsAround(path)) {
    const guardState = await readGuardState(checkout);
    if (guardState.kind !== 'silent') return { checkout, guardState };
    if (existsSync(join(checkout.gitDir, 'commondir'))) break;
  }
  return undefined;
}

/** Judges a write to a guard setting by the guard state of the session's checkout, wherever the file lies. */
async function guardSetting(
  path: string,
  after: TextAfter,
  readGuardState: GuardStateReader,
  cwd: string,
): Promise<Permission | undefined> {
  const folders = sessionFolders(cwd);
  for (const place of [...folders, path]) {
    const watched = await watchedAround(place, readGuardState);
    const target = watched && findGuardSetting(path, after, watched.checkout, folders);
    const permission = target && judgeGuardSetting(target, watched.guardState);
    if (permission) return isUnmerged(path) ? undefined : permission;
  }
  return undefined;
}

/** Judges one write by the table of protected targets. `cwd` is the session's folder. */
export async function guardWrite(
  path: string,
  after: TextAfter,
  readGuardState: GuardStateReader,
  cwd = currentFolder(),
): Promise<Permission | undefined> {
  const real = realPath(path);
  const ofSetting = mayBeGuardSetting(real) ? await guardSetting(real, after, readGuardState, cwd) : undefined;
  if (ofSetting?.decision === 'deny') return ofSetting;
  const watched = await watchedAround(real, readGuardState);
  return (watched && judgeTarget(targetIn(watched.checkout, real, after), watched.guardState)) ?? ofSetting;
}

const OWN_DOCUMENT =
  /^(brainstorm|requirements|bugfix|design|testing-plan|tasks|(evidence|specs)\/(?!claude\.|agents\.)[\w-]+)\.md$/i;

/** The documents that the helper asks for need no permission prompt. Call it only for writes that are let through. */
export async function allowOwnDocuments(
  paths: readonly string[],
  readGuardState: GuardStateReader,
): Promise<Permission | undefined> {
  for (const path of paths.map((each) => realPath(each))) {
    const { checkout, guardState } = (await watchedAround(path, readGuardState)) ?? {};
    if (!checkout || guardState?.kind !== 'item') return undefined;
    const names = [guardState.specDir, PRIVATE_DIR].map((folder) =>
      relativeTo(join(checkout.root, folder, guardState.id), path),
    );
    if (!names.some((name) => OWN_DOCUMENT.test(name))) return undefined;
  }
  return paths.length > 0 ? { decision: 'allow', reason: "It is one of the item's own documents." } : undefined;
}

/** Notes these files as the agent's work. Call it only once the whole of a tool call is let through. */
export async function noteAsWritten(paths: readonly string[], readGuardState: GuardStateReader): Promise<void> {
  for (const path of paths.map((each) => realPath(each))) {
    const { checkout, guardState } = (await watchedAround(path, readGuardState)) ?? {};
    if (checkout && guardState?.kind === 'item')
      noteWritten(
        checkout.root,
        guardState.id,
        relativeTo(checkout.root, path),
        existsSync(path) ? 'edited' : 'written',
      );
  }
}

/** The first `deny`, or else the first `ask`. */
export async function strictest<Each>(
  all: readonly Each[],
  judge: (each: Each) => Promise<Permission | undefined> | Permission | undefined,
): Promise<Permission | undefined> {
  let asked: Permission | undefined;
  for (const each of all) {
    const permission = await judge(each);
    if (permission?.decision === 'deny') return permission;
    asked ??= permission;
  }
  return asked;
}
