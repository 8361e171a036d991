import { readChain } from '../../documents/chain.ts';
import { misuse } from '../../failure.ts';
import { list } from '../../text/words.ts';
import type { RiskWord } from '../config.ts';
import { gatesBeforeEntry, importOf } from '../handoff.ts';
import { isBug } from '../item.ts';
import {
  entriesOf,
  latest,
  standingSeal,
  startOf,
  type Fact,
  type HandoffImported,
  type Proposed,
  type Selection,
} from '../record/record.ts';
import type { Snapshot } from '../snapshot.ts';
import { expand, type Graph } from './graph.ts';
import { isSensitive } from './risk.ts';

export interface Proposal extends Selection {
  reason: string;
}

const WORDS: Record<RiskWord, string> = {
  security: `access, api key, auth, authentication, authorisation, authorization, billing, cookie,
    credential, csrf, encrypt, encryption, injection, jwt, log in, login, oauth, passkey, password, payment, permission,
    personal data, pii, privilege, secret, security, session, sign in, sign up, signin, signup, sso, token, vulnerability, xss`,
  impact: 'architecture, breaking, data loss, migrate, migration, outage, rewrite, schema',
  coupling: 'across, api, database, endpoint, integrate, integration, protocol, queue, refactor, sync, webhook',
  trivial: 'broken link, grammar, misspelling, misspelt, punctuation, spelling, typo, whitespace, wording',
  defect: 'broken, bug, crash, crashes, fails, fix, regression, wrong',
};

const POINTS_TO: Record<RiskWord, string> = {
  security: 'a trust boundary',
  impact: 'a high impact',
  coupling: 'parts that depend on each other',
  trivial: 'a change with no behaviour in it',
  defect: 'a contained defect',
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

type Lane = Pick<Proposal, 'lane' | 'reason'>;

/** The lane that a kind of word calls for, if the title has one. */
function byWord({ record, config, id }: Snapshot, kind: RiskWord, lane: string): Lane | undefined {
  const found = wordsIn(startOf(record)?.request ?? startOf(record)?.title ?? id, [
    ...WORDS[kind].split(','),
    ...(config.words?.[kind] ?? []),
  ]);
  return found.length > 0
    ? { lane, reason: `${list(found.map((word) => `"${word}"`))} points to ${POINTS_TO[kind]}` }
    : undefined;
}

const byBug = (snapshot: Snapshot): Lane | undefined =>
  isBug(snapshot) ? { lane: 'short', reason: 'a bug needs a reproduction and one page' } : undefined;

const byConfig = ({ config: { lane } }: Snapshot): Lane | undefined =>
  lane ? { lane, reason: "it is this repository's default" } : undefined;

/** With no proposal of the agent's, the title is all that there is to go by. */
function laneByTitle(snapshot: Snapshot): Lane {
  const started = startOf(snapshot.record);
  if (started?.brainstorm) return { lane: 'full', reason: 'the idea is still open' };
  if (started?.adopted?.length) return { lane: 'full', reason: 'the folder has approved documents already' };
  return (
    byWord(snapshot, 'security', 'full') ??
    byWord(snapshot, 'impact', 'full') ??
    byWord(snapshot, 'coupling', 'standard') ??
    byBug(snapshot) ??
    byWord(snapshot, 'trivial', 'quick') ??
    byWord(snapshot, 'defect', 'short') ??
    byConfig(snapshot) ?? { lane: 'full', reason: 'the title says nothing of the risk' }
  );
}

/** The entry for the lane that the agent names, raised to the least that the title, its paths and the config allow. */
export function proposalFact(snapshot: Snapshot, asked: string, why: string): Proposed {
  const started = startOf(snapshot.record);
  const words = [
    started?.request ?? started?.title,
    why,
    ...entriesOf(snapshot.record, 'proposed').map((earlier) => earlier.why),
  ];
  const paths = (words.join(' ').match(/[\w.-]*[\w-][/.][\w-][\w./-]*/g) ?? []).filter(isSensitive);
  const floors = [
    started?.brainstorm ? { lane: 'standard', reason: 'the idea is still open' } : undefined,
    byWord(snapshot, 'security', 'standard'),
    byWord(snapshot, 'impact', 'standard'),
    byWord(snapshot, 'coupling', 'standard'),
    byBug(snapshot),
    paths.length > 0 ? { lane: 'short', reason: `${list([...new Set(paths)], 3)} is a sensitive path` } : undefined,
    byWord(snapshot, 'trivial', 'quick') ?? byConfig(snapshot),
  ];
  const rank = (lane: string): number => Object.keys(snapshot.graph.lanes).indexOf(lane);
  const { lane, reason } = floors.reduce<Lane>(
    (highest, floor) => (floor && rank(floor.lane) > rank(highest.lane) ? floor : highest),
    { lane: asked, reason: '' },
  );
  return { type: 'proposed', lane, why, raised: reason ? `raised from ${asked}, because ${reason}` : undefined };
}

/** A lane that lowers the tier must not lose a security word. Only a tier that the person names does. */
export function keptTier(snapshot: Snapshot, { lane, tier }: Selection): Fact[] {
  const { lanes, risk } = snapshot.graph;
  const word = byWord(snapshot, 'security', lane);
  const isLowered = tier === undefined && (lanes[lane]?.tier ?? risk.default) < risk.default;
  const isKept = latest(snapshot.record, 'tier-raised') !== undefined;
  return word && isLowered && !isKept ? [{ type: 'tier-raised', tier: risk.default, reason: word.reason }] : [];
}

/** Whether the agent may still propose a lane. Documents that came from elsewhere have settled it. */
export function isProposable(snapshot: Snapshot): boolean {
  const started = startOf(snapshot.record);
  return Boolean(
    started && !started.loop && !started.handoff && !started.adopted && !latest(snapshot.record, 'selected'),
  );
}

const RISKY = ['security', 'impact', 'coupling'] as const;
const FEW_CRITERIA = 4;

function hasOneRequirement({ documents }: Snapshot, { carried }: HandoffImported): boolean {
  const { criteria } = readChain(documents);
  const requirements = new Set(criteria.map(({ id }) => id.split('.')[0]));
  return carried.join() === 'requirements.md' && requirements.size === 1 && criteria.length <= FEW_CRITERIA;
}

/** What `approve` selects at the first gate. */
export function propose(snapshot: Snapshot): Proposal {
  const verify = snapshot.config.verify ?? snapshot.detectedCommands();
  const imported = importOf(snapshot);
  const own = latest(snapshot.record, 'proposed');
  const usual = own ? { lane: own.lane, reason: own.why } : laneByTitle(snapshot);
  const isOnePage = usual.lane === 'short' && imported?.carried.join() === 'bugfix.md';
  if (!imported || isOnePage) return { ...usual, skip: [], with: [], verify };
  if (hasOneRequirement(snapshot, imported) && !RISKY.some((kind) => byWord(snapshot, kind, 'full')))
    return { lane: 'short', reason: 'the chat settled one small requirement', skip: [], with: [], verify };
  const reason = 'it includes every document that was handed off';
  return { lane: 'full', reason, skip: gatesBeforeEntry(snapshot, imported), with: [], verify };
}

/** The commands that prove an item with no testing plan. Detected ones count once a person has chosen the lane. */
export function verifyCommands({ record, config, detectedCommands }: Snapshot): string[] {
  const selected = latest(record, 'selected')?.verify;
  return selected?.length ? selected : (config.verify ?? (selected && !standingSeal(record) ? detectedCommands() : []));
}

function assertKnown(kind: string, name: string, known: readonly string[]): void {
  if (!known.includes(name)) throw misuse(`"${name}" is no ${kind}.`, `Use one of: ${known.join(', ')}.`);
}

export function assertTier(tier: number): void {
  if (![1, 2, 3, 4, 5].includes(tier)) throw misuse('A tier is a whole number from 1 to 5.', 'Try --tier 4.');
}

export function assertSelectable(graph: Graph, choice: Partial<Selection>): void {
  const optional = graph.nodes.map(({ id }) => id).filter((id) => !graph.required.includes(id));
  const names = [...Object.keys(graph.sets), ...optional, ...graph.options];
  if (choice.lane !== undefined) assertKnown('lane', choice.lane, Object.keys(graph.lanes));
  for (const name of choice.skip ?? []) assertKnown('node or set that can be skipped', name, names);
  for (const name of choice.with ?? []) assertKnown('node, set or option that can be added', name, names);
  if (choice.tier !== undefined) assertTier(choice.tier);
  if (choice.verify?.some((command) => !command.trim())) {
    throw misuse('--verify got an empty command.', 'Give it the command in quotes: --verify "npm test".');
  }
}

/**
 * Applies a new choice to the last selection. It changes only what it names, except that naming a lane clears the
 * earlier `skip` and `with`.
 */
export function amendSelection(graph: Graph, before: Selection, choice: Partial<Selection>): Selection {
  const kept = choice.lane === undefined ? before : { skip: [], with: [] };
  const merged = (old: string[], added: string[] = [], removed: string[] = []): string[] => {
    const gone = new Set([...removed, ...expand(graph, removed)]);
    const split = old.flatMap((name) =>
      expand(graph, [name]).some((id) => gone.has(id)) ? expand(graph, [name]) : name,
    );
    return [...new Set([...split.filter((name) => !gone.has(name)), ...added])];
  };
  return {
    lane: choice.lane ?? before.lane,
    skip: merged(kept.skip, choice.skip, choice.with),
    with: merged(kept.with, choice.with, choice.skip),
    tier: choice.tier ?? before.tier,
    verify: choice.verify ?? before.verify,
  };
}
