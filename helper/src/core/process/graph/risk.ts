import type { Document } from '../../documents/facts.ts';
import { list } from '../../text/words.ts';
import { standingSeal } from '../record/record.ts';
import type { Snapshot } from '../snapshot.ts';
import type { Risk } from './graph.ts';

const SENSITIVE_FOLDERS = /^(\.the-loop|\.github\/workflows)\//;
const SENSITIVE_WORDS = /^(o?auth[nz]?\d?|authenticat\w+|authori[sz]\w+|secrets?|credentials?|schemas?)$/;

/** Where the usual tools keep a database's migrations. */
const MIGRATIONS = [
  // Django, Prisma, Knex, Flyway, Alembic, Entity Framework and most others
  /(^|\/)(migrations?|alembic)\//i,
  // Rails and Liquibase
  /(^|\/)db\/(\w*migrate|changelog)\//,
  /(^|\/)drizzle\/.*\.sql$/,
  // Flyway's names, in any folder
  /(^|\/)([VU]\d[\d._]*|R)__[^/]+\.sql$/,
];
const PROSE = /\.(mdx?|rst|adoc|txt)$/i;

function isMigration(path: string): boolean {
  return !PROSE.test(path) && MIGRATIONS.some((layout) => layout.test(path));
}

/** Words are matched whole, so `src/auth/` and `userAuth.ts` are sensitive and `authors.md` is not. */
export function isSensitive(path: string): boolean {
  const words = path
    .replace(/([a-z\d])([A-Z])|([A-Z]{2})([A-Z][a-z])/g, '$1$3 $2$4')
    .toLowerCase()
    .split(/[^a-z\d]+/);
  return SENSITIVE_FOLDERS.test(path) || isMigration(path) || words.some((word) => SENSITIVE_WORDS.test(word));
}

export function highestTierIn(documents: Iterable<Document>): number | undefined {
  const tiers = [...documents].flatMap(({ frontMatter }) => frontMatter.riskTier ?? []);
  return tiers.length > 0 ? Math.max(...tiers) : undefined;
}

function higher(risk: Risk, other: Risk | undefined): Risk {
  return other && other.tier > risk.tier ? other : risk;
}

/**
 * The tier according to the record. Only a person sets it. The agent can raise it, and the raise stays even if the
 * `riskTier` that caused it is removed.
 */
export function recordedRisk({ graph, record, outer }: Snapshot): Risk {
  let chosen: Risk = { tier: graph.risk.default, reason: 'the default' };
  let approved: Risk | undefined;
  let raised: Risk | undefined;
  let selectedTier: number | undefined;
  for (const entry of record) {
    if (entry.type === 'tier-raised') raised = { tier: entry.tier, reason: entry.reason ?? 'raised by the agent' };
    if (entry.type === 'selected') {
      const ofLane = graph.lanes[entry.lane]?.tier;
      chosen = { tier: graph.risk.default, reason: 'the default' };
      if (ofLane) chosen = { tier: ofLane, reason: `the ${entry.lane} lane` };
      if (entry.tier) chosen = { tier: entry.tier, reason: `chosen by ${entry.by}` };
      if (entry.tier && entry.tier !== selectedTier) approved = raised = undefined;
      selectedTier = entry.tier;
    }
    if (entry.type === 'approved' && Object.keys(entry.texts).length > 0) {
      approved = entry.tier ? { tier: entry.tier, reason: `riskTier, approved by ${entry.by}` } : undefined;
      if (approved) raised = undefined;
    }
  }
  return higher(higher(approved ?? chosen, raised), outer?.risk);
}

/** The tier as far as it can be known without asking git. */
export function declaredRisk(snapshot: Snapshot): Risk {
  const stating = [...snapshot.documents.values()].filter(({ frontMatter }) => frontMatter.riskTier);
  return stating.reduce(
    (risk, { name, frontMatter }) => higher(risk, { tier: frontMatter.riskTier ?? 0, reason: `riskTier in ${name}` }),
    recordedRisk(snapshot),
  );
}

export function withSensitivePaths(snapshot: Snapshot, risk: Risk): Risk {
  const { changes, digest } = snapshot.diff();
  const paths = changes.map(({ path }) => path).filter(isSensitive);
  if (paths.length === 0) return risk;
  const { sensitive } = snapshot.graph.risk;
  const seal = standingSeal(snapshot.record);
  // The release that sealed this very change did not count these paths, and a newer rule reopens nothing.
  if (seal?.diff === digest && seal.tier < sensitive) return risk;
  return higher(risk, { tier: sensitive, reason: `it touches ${list(paths, 3)}` });
}
