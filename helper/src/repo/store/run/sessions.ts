import { readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readCache, unlessAbsent } from '../../files/disk.ts';
import { writeRunFile } from '../../files/write.ts';
import { sessionFile } from './run-files.ts';

/** What one Claude Code session has been shown, and what it is doing. */
export interface SessionState {
  shown?: { item: string; key: string; answered?: boolean };
  /** Item -> the key of its last brief here, which still counts after another item's was shown. */
  shownOf?: Record<string, string>;
  /** The request, and a hash of its brief, that the helper last put before the person in its own words. */
  told?: { key: string; text: string };
  /** Hashes of the guidance that the agent's present context holds. */
  guided?: string[];
  /** The turn in which a slash command set the agent to work on the item. The Stop hook reads it. */
  turn?: { prompt: string; target: string; since: string; progress?: string; tries: number };
}

/** The session name for every caller outside a host's session. */
export const TERMINAL = 'terminal';

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

export function readSession(root: string, session: string): SessionState {
  return readCache<SessionState>(sessionFile(root, session)) ?? {};
}

export function updateSession(root: string, session: string, change: SessionState): void {
  writeRunFile(root, sessionFile(root, session), { ...readSession(root, session), ...change });
}

export function rememberShown(root: string, session: string, item: string, key: string): void {
  const shownOf = { ...readSession(root, session).shownOf, [item]: key };
  updateSession(root, session, { shown: { item, key }, shownOf });
}

/** The key of the item's last brief in this session. A session of the first release has only `shown`. */
export function lastShown(root: string, session: string, item: string): string | undefined {
  const { shown, shownOf } = readSession(root, session);
  return shown?.item === item ? shown.key : shownOf?.[item];
}

export function forgetOldSessions(root: string): void {
  const folder = dirname(sessionFile(root, TERMINAL));
  for (const path of (unlessAbsent(() => readdirSync(folder)) ?? []).map((name) => join(folder, name))) {
    if (Date.now() - (unlessAbsent(() => statSync(path).mtimeMs) ?? 0) > KEPT_MS) rmSync(path, { force: true });
  }
}
