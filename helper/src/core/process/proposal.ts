import { list } from '../text/words.ts';
import type { RiskWord } from './config.ts';
import { gatesBeforeEntry, importOf } from './handoff.ts';
import { isBug } from './item.ts';
import { latest, startOf, type Selection } from './record.ts';
import type { Snapshot } from './snapshot.ts';

export interface Proposal extends Selection {
  reason: string;
}

const WORDS: Record<RiskWord, string> = {
  security: `access control, access token, api key, auth, authentication, authorisation, authorization, billing, cookie,
    credential, csrf, encrypt, encryption, injection, jwt, log in, login, oauth, passkey, password, payment, permission,
    personal data, pii, privilege, secret, security, session, sign in, sign up, signin, signup, sso, token, vulnerability, xss`,
  impact: 'architecture, breaking, data loss, migrate, migration, outage, rewrite, schema',
  coupling: 'across, api, database, endpoint, integrate, integration, protocol, queue, refactor, sync, webhook',
  trivial: 'broken link, grammar, misspelling, misspelt, punctuation, spelling, typo, whitespace, wording',
  defect: 'broken, bug, crash, crashes, fails, fix, regression, wrong',
};

function spaced(text: string): string {
  return ` ${text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .trim()} `;
}

/** Thai, Lao, Burmese, Khmer, Japanese and Chinese put no space between words, and Korean none before a particle. */
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff\uac00-\ud7a3]+/g;

/** Whole words only: "sign in with a passkey" is about security, and "accessibility" is not. */
function wordsIn(title: string, words: readonly string[]): string[] {
  const text = spaced(title);
  const apart = spaced(text.replace(UNSPACED, ' '));
  return words
    .map((word) => word.trim())
    .filter((word) =>
      word.search(UNSPACED) >= 0
        ? text.includes(spaced(word).trim())
        : apart.includes(spaced(word)) || apart.includes(spaced(`${word}s`)),
    );
}

function proposeLane(snapshot: Snapshot): Pick<Proposal, 'lane' | 'reason'> {
  const { record, config, id } = snapshot;
  const started = startOf(record);
  const when = (kind: RiskWord, lane: string, why: string): Pick<Proposal, 'lane' | 'reason'> | undefined => {
    const found = wordsIn(started?.title ?? id, [...WORDS[kind].split(','), ...(config.words?.[kind] ?? [])]).map(
      (word) => `"${word}"`,
    );
    return found.length > 0 ? { lane, reason: `${list(found)} ${why}` } : undefined;
  };
  if (started?.brainstorm) return { lane: 'full', reason: 'the idea is still open' };
  if (started?.adopted?.length) return { lane: 'full', reason: 'the folder has approved documents already' };
  return (
    when('security', 'full', 'points to a trust boundary') ??
    when('impact', 'full', 'points to a high impact') ??
    when('coupling', 'standard', 'points to parts that depend on each other') ??
    (isBug(snapshot) ? { lane: 'short', reason: 'a bug needs a reproduction and one page' } : undefined) ??
    when('trivial', 'quick', 'points to a change with no behaviour in it') ??
    when('defect', 'short', 'points to a contained defect') ??
    (config.lane ? { lane: config.lane, reason: "it is this repository's default" } : undefined) ?? {
      lane: 'full',
      reason: 'the title says nothing of the risk',
    }
  );
}

/** What `approve` selects at the first gate. */
export function propose(snapshot: Snapshot): Proposal {
  const verify = snapshot.config.verify ?? snapshot.detectedCommands();
  const imported = importOf(snapshot);
  const usual = proposeLane(snapshot);
  const isOnePage = usual.lane === 'short' && imported?.carried.join() === 'bugfix.md';
  if (!imported || isOnePage) return { ...usual, skip: [], with: [], verify };
  const reason = 'it includes every document that was handed off';
  return { lane: 'full', reason, skip: gatesBeforeEntry(snapshot, imported), with: [], verify };
}

/** The commands that prove an item with no testing plan. Detected ones count only once a person has seen them. */
export function verifyCommands({ record, config }: Snapshot): string[] {
  const selected = latest(record, 'selected')?.verify ?? [];
  return selected.length > 0 ? selected : (config.verify ?? []);
}
