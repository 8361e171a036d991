import { faultOf, shown, type Carrier, type Handoff, type Rejected } from './handoff.ts';
import { inChainOrder, isCarriedName, type Stage } from './stages.ts';
import { VALUE_COLUMN } from './write.ts';

const REQUIRED = ['stage', 'enter', 'artifacts', 'carried-by'];
const KEYS = [...REQUIRED, 'spec-artifact', 'from', 'approved-in-chat', 'mirror', 'confirmation', 'parts'];
const FENCE = /^ {0,3}(?:`{3}|~{3})/;
const CONTINUATION = ' '.repeat(VALUE_COLUMN);

type Fields = Map<string, string>;

/** The `key: value` lines that these lines open with, and how many lines they take. */
export function readFields(lines: readonly string[]): { fields: Fields; used: number } | Rejected {
  const fields: Fields = new Map();
  const first = lines.findIndex((line) => line.trim() !== '');
  let [key, gap] = ['', ''];
  let used = FENCE.test(lines[first] ?? '') ? first + 1 : 0;
  const isFenced = used > 0;
  for (; used < lines.length; used++) {
    const line = (lines[used] ?? '').replace(/\r$/, '');
    if (key === 'confirmation' && line.startsWith(CONTINUATION)) {
      fields.set(key, `${fields.get(key)}${gap}\n${line.slice(VALUE_COLUMN)}`);
      gap = '';
    } else if (line.trim() === '') gap += '\n';
    else if (FENCE.test(line) || /^\s*<(?:details|!--)/.test(line)) break;
    else {
      const [, name, value = ''] = /^\s*([\w-]+):\s*([^]*)$/.exec(line) ?? [];
      // With no fence, prose after a blank line ends the record.
      if (!isFenced && gap && key && !KEYS.includes(name ?? '')) break;
      if (!name) return { reason: `the line ${shown(line)} is not "key: value"` };
      if (!KEYS.includes(name)) return { reason: `the key ${shown(name)} is none of ${KEYS.join(', ')}` };
      if (fields.has(name)) return { reason: `the key ${name} is given twice` };
      fields.set(name, name === 'confirmation' ? value.replace(/^> ?/, '') : value.trim());
      [key, gap] = [name, ''];
    }
  }
  return { fields, used };
}

function listOf(value = ''): string[] {
  return value === '' ? [] : value.split(',').map((each) => each.trim());
}

/**
 * Splits a file's name from its hash. Whatever follows the name counts as the hash, so that a bad one is rejected and
 * never dropped.
 */
function splitPin(text: string): { name: string; pin?: string } {
  const [name = '', ...rest] = text.split(/\s+/);
  return rest.length === 0 ? { name } : { name, pin: /^sha256:(.*)$/.exec(rest.join(' '))?.[1] ?? '' };
}

function readCarrier(text: string): Carrier | undefined {
  if (text === 'ticket' || text === 'artifact') return { kind: text };
  const [, branch, pull] = /^branch\s+(\S+)(?:\s+·\s+PR #([1-9]\d{0,8}))?$/.exec(text) ?? [];
  return branch ? { kind: 'branch', branch, ...(pull && { pull: Number(pull) }) } : undefined;
}

export function handoffFrom(fields: Fields, needsPins: boolean): Handoff | Rejected {
  const missing = REQUIRED.find((key) => !fields.has(key));
  if (missing) return { reason: `the key ${missing} is missing` };
  const carrier = fields.get('carried-by') ?? '';
  const carriedBy = readCarrier(carrier);
  if (!carriedBy) return { reason: `carried-by is ${shown(carrier)}, not ticket, artifact or branch the-loop/...` };
  const parts = fields.get('parts');
  if (parts !== undefined && !/^\d{1,4}$/.test(parts)) return { reason: `parts is ${shown(parts)}, not a number` };
  const artifacts = listOf(fields.get('artifacts')).map(splitPin);
  const page = fields.get('spec-artifact') ? splitPin(fields.get('spec-artifact') ?? '') : undefined;
  const handoff: Handoff = {
    stage: fields.get('stage') as Stage,
    enter: fields.get('enter') ?? '',
    artifacts: [...artifacts.filter(({ name }) => !isCarriedName(name)), ...inChainOrder(artifacts)],
    carriedBy,
    specArtifact: page && { url: page.name, pin: page.pin ?? '' },
    from: fields.get('from') || undefined,
    approvedInChat: listOf(fields.get('approved-in-chat')),
    mirror: fields.get('mirror') || undefined,
    confirmation: fields.get('confirmation')?.trim() || undefined,
    ...(Number(parts) > 0 && { parts: Number(parts) }),
  };
  const unpinned = needsPins ? artifacts.find(({ pin }) => pin === undefined) : undefined;
  const reason = faultOf(handoff) ?? (unpinned && `${unpinned.name} has no hash`);
  return reason ? { reason } : handoff;
}
