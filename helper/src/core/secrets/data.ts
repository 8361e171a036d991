// The redaction of structured data: an entry of the record, and a request to a tracker.
import type { Fact } from '../process/record/record.ts';
import type { Known } from './known.ts';
import { assertNoSecret, redact } from './redact.ts';

/** Digests, ids, paths and branches, by which things are found and compared. Any other field is text. */
const WHOLE = new Set(
  `type id ref node nodes lane skip with route origin outcome state key shown
   documents document digests diff beside to proposal tasks pins tree changes evidenceDigest version was
   file files evidence inputs outputs kept screenshots oldScreenshots adopted carried
   branch baseBranch base head from commit sha mark parent items workItem repository repositories host labels
   activity capability criterion reopened renumbered saw awaits flags`.split(/\s+/),
);
/** What is run, here or by a later `drift`. */
const COMMANDS = new Set(['command', 'verify']);
/** Its keys are the titles of tests. */
const BY_TITLE = 'matches';

function redactField(name: string, value: unknown, known: Known): unknown {
  if (WHOLE.has(name)) return value;
  if (Array.isArray(value)) return value.map((each) => redactField(name, each, known));
  if (typeof value === 'string' && COMMANDS.has(name)) assertNoSecret('This command', value, known);
  if (typeof value === 'string') return redact(value, known);
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).map(([key, each]) =>
    name === BY_TITLE ? [redact(key, known), redactField('', each, known)] : [key, redactField(key, each, known)],
  );
  return Object.fromEntries(fields);
}

/** The same data with each of its texts redacted. A command that holds a secret is refused. */
export function redactData<Data>(data: Data, known: Known): Data {
  return redactField('', data, known) as Data;
}

export function redactFact(fact: Fact, known: Known): Fact {
  switch (fact.type) {
    // GitHub gave these addresses, and they are compared with its later answers.
    case 'linked':
    case 'pull-request':
      return fact;
    // These copy a capability doc, which is in git itself, and are merged back into it.
    case 'delta-based':
    case 'delta-folded':
      return fact;
    // Only here is `after` an id. Elsewhere it is a line of code.
    case 'started':
    case 'parent-changed':
      return { ...redactData(fact, known), after: fact.after };
    default:
      return redactData(fact, known);
  }
}
