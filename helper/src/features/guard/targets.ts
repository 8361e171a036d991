import { isInside } from '../../core/paths.ts';
import {
  CONFIG_FILES,
  DRAFT_PREFIX,
  isProductPath,
  isTestFile,
  PRIVATE_DIR,
  RECORD,
  RUN_DIR,
  STATE,
  TICKET,
} from '../../core/process/layout.ts';
import { deny, denyLocked } from './refusals.ts';
import { isCodeLocked, type ActiveGuardState, type Permission } from './state.ts';

/** A file that a tool call would write. Facts that cost a read or a call to git are functions. */
export interface Target {
  /** Relative to the checkout's root, with links resolved. */
  path: string;
  isUnmerged: () => boolean;
  isIgnored: () => boolean;
  isProduct: (specDir: string) => boolean;
  isReceiptLog: () => boolean;
  /** A plan or a memory of Claude Code's. */
  isHostNote: () => boolean;
  changesLockKeys: () => boolean;
}

function denyHelperOwnedFile(path: string, instead: string): Permission {
  return deny(`${path} is written by the-loop alone.`, `Next: ${instead}`);
}

function judgeSpecFile(target: Target, guardState: ActiveGuardState, specDir: string): Permission | undefined {
  const { path } = target;
  const [folder = '', ...rest] = path.slice(specDir.length + 1).split('/');
  // Windows and macOS open the same file whatever the case.
  const whole = rest.join('/').toLowerCase();
  const name = whole.replace(/^pr-loops\/([^/]+\/)?pr-\d+\//, '');
  if ([RECORD, STATE, TICKET].includes(name)) {
    return denyHelperOwnedFile(
      path,
      'run the-loop advance, which brings it up to date. To put something on the ticket, add --note "...".',
    );
  }
  if (name.startsWith('evidence/') && target.isReceiptLog()) return denyHelperOwnedFile(path, 'run the-loop prove.');
  if (name.endsWith('.md') && target.changesLockKeys()) {
    return deny(
      `The status, approvedBy and approvedSha256 keys of ${path} are set by a person's decision, and open nothing by themselves.`,
      'Next: make the edit with those lines as they are. To get an approval, run the-loop advance and end your turn.',
    );
  }
  if (folder.startsWith(DRAFT_PREFIX) || guardState.kind !== 'item' || folder !== guardState.id) return undefined;
  return guardState.closed.includes(whole) ? denyLocked(path, guardState) : undefined;
}

function judgeByPath(target: Target, guardState: ActiveGuardState): Permission | undefined {
  const { path } = target;
  const lowerCased = path.toLowerCase();
  if (isInside(lowerCased, RUN_DIR, '/'))
    return denyHelperOwnedFile(path, 'if something in it is broken, run the-loop doctor.');
  if (CONFIG_FILES.some((file) => file === lowerCased)) {
    return {
      decision: 'ask',
      reason: `${path} sets what the-loop guards and runs, so a person confirms each change to it.`,
    };
  }
  const specDir = [guardState.specDir, PRIVATE_DIR].find((folder) => isInside(lowerCased, folder.toLowerCase(), '/'));
  const ofSpec = specDir && judgeSpecFile(target, guardState, specDir);
  if (ofSpec) return ofSpec;
  if (specDir === PRIVATE_DIR || !isCodeLocked(guardState)) return undefined;
  if (specDir ? !target.isProduct(specDir) : !isProductPath(`${path}/`, guardState.specDir)) return undefined;
  // Git's own files are not product files. Those that matter are judged as guard settings.
  if (`/${lowerCased}`.includes('/.git/')) return undefined;
  if (guardState.kind === 'item' && guardState.bug && isTestFile(path)) return undefined;
  return target.isHostNote() || target.isIgnored() ? undefined : denyLocked(path, guardState);
}

/** Undefined leaves the call to the host's own permissions. Resolving a merge conflict is always allowed. */
export function judgeTarget(target: Target, guardState: ActiveGuardState): Permission | undefined {
  const permission = judgeByPath(target, guardState);
  return permission && target.isUnmerged() ? undefined : permission;
}
