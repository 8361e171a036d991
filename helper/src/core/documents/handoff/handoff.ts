import { refusal } from '../../failure.ts';
import { sha256 } from '../../hash.ts';
import { list, oneLine } from '../../text/words.ts';
import { CARRIED_NAMES, inChainOrder, isCarriedName, rowsFor, STAGES, type Stage } from './stages.ts';

export interface CarriedFile {
  name: string;
  text: string;
}

export type Carrier = { kind: 'ticket' } | { kind: 'artifact' } | { kind: 'branch'; branch: string; pull?: number };

export interface Handoff {
  stage: Stage;
  enter: string;
  /** The carried files, in chain order. A pin is a file's hash, and only a bundle may leave it out. */
  artifacts: { name: string; pin?: string }[];
  carriedBy: Carrier;
  specArtifact?: { url: string; pin: string };
  /** `<surface> · <YYYY-MM-DD>` */
  from?: string;
  approvedInChat: string[];
  mirror?: string;
  confirmation?: string;
  /** The number of part comments. `writeComments` works it out. */
  parts?: number;
}

export interface HandoffInput extends Pick<Handoff, 'carriedBy' | 'specArtifact' | 'from' | 'mirror' | 'confirmation'> {
  /** The furthest stage that the files fit, if absent. */
  stage?: string;
  files: readonly CarriedFile[];
  approvedInChat?: readonly string[];
}

export interface Rejected {
  reason: string;
}

const PIN = /^[0-9a-f]{64}$/;
const BRANCH = /^the-loop\/(?!.*(?:\.\.|\.$|\.lock$))[\p{L}\p{N}][\p{L}\p{N}\p{M}._-]*$/u;

export function withLf(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

export function pinOf(text: string): string {
  return sha256(withLf(text));
}

/** Someone else's text, made safe to repeat in a message. */
export function shown(text: string): string {
  return `"${Array.from(oneLine(text.slice(0, 200)))
    .slice(0, 80)
    .join('')}"`;
}

export function namesFault(names: readonly string[]): string | undefined {
  const unknown = names.find((name) => !isCarriedName(name));
  if (unknown !== undefined) return `${shown(unknown)} is none of ${CARRIED_NAMES.join(', ')}`;
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) return `${repeated} is named twice`;
  const hasBoth = names.includes('requirements.md') && names.includes('bugfix.md');
  return hasBoth ? 'requirements.md and bugfix.md are both named, and an item has only one of them' : undefined;
}

function stageFault({ stage, enter }: Handoff, names: string[]): string | undefined {
  if (!STAGES.includes(stage)) return `the stage ${shown(stage)} is none of ${STAGES.join(', ')}`;
  const row = rowsFor(names).find((each) => each.stage === stage);
  if (!row) return `the stage ${stage} does not fit ${list(names) || 'a handoff with no file'}`;
  if (row.enter !== enter) return `the stage ${stage} with these files enters at ${row.enter}, not at ${shown(enter)}`;
  return undefined;
}

function approvalFault({ approvedInChat }: Handoff, names: string[]): string | undefined {
  const late = approvedInChat.find((name) => !names.slice(0, -1).includes(name));
  if (late === undefined) return namesFault(approvedInChat);
  return names.includes(late)
    ? `${late} is the furthest document, which is never approved in chat`
    : `${shown(late)} is approved in chat, and is not carried`;
}

function carrierFault({ carriedBy, specArtifact, parts }: Handoff): string | undefined {
  if (carriedBy.kind === 'branch' && !BRANCH.test(carriedBy.branch))
    return `${shown(carriedBy.branch)} is no branch of the form the-loop/<id>-<slug>`;
  if (parts !== undefined && carriedBy.kind !== 'ticket') return 'only the ticket carrier has parts';
  if (!specArtifact) return carriedBy.kind === 'artifact' ? 'the artifact carrier needs spec-artifact' : undefined;
  if (!/^https:\/\/[^\s\p{Cc}]+$/u.test(specArtifact.url)) return `${shown(specArtifact.url)} is no https URL`;
  return PIN.test(specArtifact.pin) ? undefined : 'the hash of spec-artifact is not 64 lower-case hex digits';
}

/**
 * Why a handoff is invalid, if it is. The writer and the reader both use this, so that they accept the same handoffs.
 */
export function faultOf(handoff: Handoff): string | undefined {
  const names = handoff.artifacts.map(({ name }) => name);
  const badPin = handoff.artifacts.find(({ pin }) => pin !== undefined && !PIN.test(pin));
  const { mirror } = handoff;
  return (
    namesFault(names) ??
    (badPin && `the hash of ${badPin.name} is not 64 lower-case hex digits`) ??
    stageFault(handoff, names) ??
    approvalFault(handoff, names) ??
    carrierFault(handoff) ??
    (mirror === undefined || /^jira:[^\s\p{Cc}]+\/[A-Z][A-Z\d_]*-\d+$/u.test(mirror)
      ? undefined
      : `the mirror ${shown(mirror)} is not of the form jira:<site>/<KEY>-<n>`)
  );
}

function inputFault({ files, from }: HandoffInput): string | undefined {
  const names = files.map(({ name }) => name);
  const broken = files.find(({ text }) => /\p{Surrogate}/u.test(text));
  const isDated = from === undefined || /^[^\s\p{Cc}][^\p{Cc}\u2028\u2029]* · \d{4}-\d\d-\d\d$/u.test(from);
  return (
    namesFault(names) ??
    (rowsFor(names).length === 0 ? `the chain has a gap: ${list(names)} cannot be carried alone` : undefined) ??
    (broken && `${broken.name} holds half of a surrogate pair, which UTF-8 cannot carry`) ??
    (isDated ? undefined : `from is ${shown(from)}, not "<surface> · <YYYY-MM-DD>"`)
  );
}

export function buildHandoff(input: HandoffInput): Handoff {
  const rows = rowsFor(input.files.map(({ name }) => name));
  const row = rows.findLast(({ stage }) => stage === (input.stage ?? stage));
  const handoff: Handoff = {
    stage: (input.stage ?? row?.stage) as Stage,
    enter: row?.enter ?? '',
    artifacts: inChainOrder(input.files).map(({ name, text }) => ({ name, pin: pinOf(text) })),
    carriedBy: input.carriedBy,
    specArtifact: input.specArtifact,
    from: input.from,
    approvedInChat: [...(input.approvedInChat ?? [])],
    mirror: input.mirror,
    confirmation: withLf(input.confirmation ?? '').trim() || undefined,
  };
  const fault = inputFault(input) ?? faultOf(handoff);
  if (fault) {
    throw refusal(
      `This cannot be handed off: ${fault}.`,
      'Mend that. A handoff carries a prefix of brainstorm.md (optional), requirements.md or bugfix.md, design.md, testing-plan.md.',
    );
  }
  return { ...handoff, approvedInChat: CARRIED_NAMES.filter((name) => handoff.approvedInChat.includes(name)) };
}
