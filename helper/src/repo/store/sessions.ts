import { readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readCache, unlessAbsent } from '../files/disk.ts';
import { writeRunFile } from '../files/write.ts';
import { sessionFile } from './run-files.ts';

/** What one Claude Code session has been shown, and what it is doing. */
export interface SessionState {
  shown?: { item: string; key: string; answered?: boolean };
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

export function forgetOldSessions(root: string): void {
  const folder = dirname(sessionFile(root, TERMINAL));
  for (const path of (unlessAbsent(() => readdirSync(folder)) ?? []).map((name) => join(folder, name))) {
    if (Date.now() - (unlessAbsent(() => statSync(path).mtimeMs) ?? 0) > KEPT_MS) rmSync(path, { force: true });
  }
}
