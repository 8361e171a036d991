import type { Criterion } from '../../../core/documents/facts.ts';
import type { Place } from '../../../core/documents/finding.ts';
import { readClaims, type Claim } from '../../../core/documents/test-claims.ts';
import { keyOf, sha256 } from '../../../core/hash.ts';
import { listMapped, type Mapped } from '../../../core/process/capabilities.ts';
import type { Challenged, NamedTest, NameMatch } from '../../../core/process/record/challenge.ts';
import { describeBreak, triedBreaks } from '../../../core/process/record/experiments.ts';
import type { Preview } from '../../../core/process/record/preview-entries.ts';
import { PREVIEW_PLAN, freshPreviews, previewWord } from '../../../core/process/record/previews.ts';
import type { TouchedPromise } from '../../../core/process/record/promises.ts';
import { entriesOf, latest } from '../../../core/process/record/record.ts';
import type { Item } from '../../../core/process/snapshot.ts';
import { standsFor } from '../../../core/secrets/redact.ts';
import { list, oneLine } from '../../../core/text/words.ts';
import { type Run, testCommands, isPicture, pictureNamed } from '../activities.ts';
import { attests, previewsFor } from '../previews/judge.ts';
import { holdsId } from './match.ts';

export type ProofWord = 'shown' | 'kept' | 'attested' | 'untested' | 'unshown';

export interface Judgement {
  proof: ProofWord;
  /** Why it is untested or unshown. */
  reason?: string;
  /** For an unshown one: what the agent does about it, and the line of `evidence/tests.md` that is at fault. */
  fix?: string;
  at?: Place;
  tests: NamedTest[];
  /** Its text changed, its tests did not, and the agent says that they still fit. */
  isReworded?: boolean;
  /** The preview or the picture that attests it. */
  shownBy?: string;
}

type Subject = Pick<Criterion, 'id' | 'text'>;

const HONEST = 'If no test can show it, write "untested:" and the reason.';
/** When a criterion has several lines, the first of these words that one of them earns is the criterion's. */
const PRECEDENCE: ProofWord[] = ['unshown', 'shown', 'kept', 'attested', 'untested'];

const unshown = (reason: string, fix: string, tests: NamedTest[] = []): Judgement => ({
  proof: 'unshown',
  reason,
  fix,
  tests,
});
const untested = (reason: string, tests: NamedTest[] = []): Judgement => ({ proof: 'untested', reason, tests });

/** The subjects whose tests are named in `evidence/tests.md`. An abuse case is held like a criterion. */
export function listAgreed({ chain }: Item): Subject[] {
  return [...chain.criteria, ...chain.abuseCases];
}

export function listSubjects(item: Item): Subject[] {
  return [...listAgreed(item), ...listMapped(item)];
}

function decidingOf(judgements: readonly Judgement[]): Judgement | undefined {
  return judgements.toSorted((a, b) => PRECEDENCE.indexOf(a.proof) - PRECEDENCE.indexOf(b.proof))[0];
}

export function digestText(text: string): string {
  return sha256(oneLine(text)).slice(0, 10);
}

/** The names that have to be looked up among the tests. */
export function claimedNames(item: Item): string[] {
  const { claims } = readClaims(item.testsList());
  const claimed = claims.filter(({ mark, text }) => text && mark !== 'untested' && mark !== 'attested');
  const mapped = listMapped(item).flatMap(({ tests }) => tests?.names ?? []);
  return [...new Set([...claimed.map(({ text }) => text), ...mapped])].sort();
}

export function challengeKey(item: Item): string {
  const texts = listSubjects(item).map(({ id, text }) => [id, digestText(text)]);
  return keyOf([testCommands(item), claimedNames(item), texts]).slice(0, 16);
}

/** The record's entry for this content, these commands and these names. */
export function freshChallenge(item: Item): Challenged | undefined {
  const last = latest(item.record, 'challenged');
  return last?.tree === item.tree() && last.key === challengeKey(item) ? last : undefined;
}

/** The entry has each name with its secrets hidden. */
function matchOf({ matches }: Challenged, name: string): NameMatch | undefined {
  return matches[name] ?? Object.entries(matches).find(([stored]) => standsFor(stored, name))?.[1];
}

function judgeTests(tests: NamedTest[], isKept: boolean, { note, hasNoCode }: Challenged): Judgement {
  const name = `"${tests[0]?.name}"`;
  // The receipts show that it passes in the checkout, so here the copy is at fault.
  if (tests.some(({ now }) => now === 'failed' || now === 'error'))
    return untested(
      note ?? `${name} fails in a copy of the repository, so it could not be tried without the change`,
      tests,
    );
  const ran = tests.filter(({ now }) => now === 'passed');
  if (ran.length === 0) return unshown(`${name} was skipped`, `Make it run. ${HONEST}`, tests);
  if (isKept) {
    if (ran.some(({ without }) => without === 'failed'))
      return unshown(
        `${name} fails without the change, so the behaviour is not old`,
        'Take "kept" off its line.',
        tests,
      );
    const wasPassing = ran.every(({ without, changed }) => without === 'passed' || !changed || hasNoCode);
    return wasPassing
      ? { proof: 'kept', tests }
      : untested(
          `${name}: ${ran[0]?.unknown ?? 'it cannot load without the change'}, so whether the behaviour is old is unknown`,
          tests,
        );
  }
  if (ran.some(({ bites }) => bites)) return { proof: 'shown', tests };
  const unsure = ran.find(({ bites }) => bites === null);
  if (unsure)
    return untested(
      hasNoCode ? 'the change has no code for a test to need' : `${name}: ${unsure.unknown ?? note}`,
      tests,
    );
  if (ran.some(({ without }) => without === 'failed'))
    return unshown(
      `${name} runs none of the changed code`,
      `Make it call the code, and assert what that does. ${HONEST}`,
      tests,
    );
  return ran.some(({ without }) => without === 'passed')
    ? unshown(
        `${name} passes without the change too`,
        'Make it assert the new behaviour. If the behaviour is old, write "kept" after the id.',
        tests,
      )
    : unshown(
        `${name} passes however the new code is broken`,
        `Make it assert what the criterion says. ${HONEST}`,
        tests,
      );
}

function rowsOf({ chain }: Item, id: string): string[] {
  const ofTasks = chain.tasks.filter(({ requirements }) => requirements.includes(id)).flatMap(({ rows }) => rows);
  return [...ofTasks, ...chain.rows.filter(({ applies, scope }) => applies && holdsId(scope, id)).map((row) => row.id)];
}

function judgeManual(runs: readonly Run[]): Judgement | undefined {
  if (runs.length === 0 || runs.some(({ command }) => command !== undefined)) return undefined;
  const open = runs.find(({ result }) => result !== 'attested');
  const picture = runs.find(({ activity }) => isPicture(activity))?.evidence;
  if (!open) return { proof: 'attested', tests: [], shownBy: picture && `${picture}, which the agent took` };
  return open.waiver
    ? untested(open.waiver)
    : unshown(`${open.activity.id} has no evidence yet`, 'Carry it out, and write down what you saw.');
}

/** Where no runner names its tests, a criterion rests on the whole commands of these runs. */
function judgeCommands(entry: Challenged, runs: readonly Run[], isKept: boolean): Judgement | undefined {
  const own = entry.commands?.filter(({ name }) => runs.some(({ command }) => command && name.endsWith(command))) ?? [];
  return own.length > 0 ? judgeTests(own, isKept, entry) : undefined;
}

function judgeClaim(
  item: Item,
  entry: Challenged,
  runs: readonly Run[],
  own: readonly Run[],
  { mark, text }: Pick<Claim, 'mark' | 'text'>,
): Judgement {
  if (mark === 'untested')
    return text ? untested(text) : unshown('it is marked untested with no reason', 'Give the reason after the colon.');
  const named = runs.filter(
    ({ activity, command }) =>
      command === text ||
      activity.id === pictureNamed(text) ||
      [activity.id, ...activity.rows].includes(text.toUpperCase()),
  );
  const manual = judgeManual(
    named.length > 0 ? named : mark === 'attested' ? own.filter(({ command }) => !command) : text ? [] : own,
  );
  if (manual) return manual;
  if (mark !== 'attested' && testCommands(item).length === 0) return untested('the project has no test command');
  if (mark === 'attested')
    return unshown(
      'it names no preview, picture or manual activity',
      `List it under "criteria" in ${PREVIEW_PLAN}. Or name a picture under evidence/, or a row such as T11. ${HONEST}`,
    );
  const { tests = [], nearest = [], isAmbiguous } = matchOf(entry, text) ?? {};
  if (tests.length > 0) return judgeTests(tests, mark === 'kept', entry);
  const quoted = list(nearest.map((name) => `"${name}"`));
  if (isAmbiguous)
    return unshown(`"${text}" matches several tests: ${quoted}`, 'Give more of the title, or put FILE:: before it.');
  const whole = judgeCommands(
    entry,
    named.length > 0 ? named : !entry.hasNames ? (own.length > 0 ? own : runs) : [],
    mark === 'kept',
  );
  if (whole) return whole;
  if (entry.hasNoCode && (!text || !entry.hasNames)) return untested('the change has no code for a test to need');
  // A test that a blocked file would have declared has no name to match.
  if (entry.isBroken || (entry.hasBlockedTests && text)) return untested(entry.note ?? '');
  if (item.childItems().length > 0 && text)
    return untested(`"${text}" did not run here, and may be in another repository`);
  if (!text) return unshown('no test is named', `Add "- ID: part of the test's title". ${HONEST}`);
  return unshown(
    `no test that ran matches "${text}"${nearest.length > 0 ? `. The nearest: ${quoted}` : ''}`,
    'Correct the name, or make the commands run that test.',
  );
}

/** A test that a requirement names must exist and pass. It need not fail without the change: most such code is old. */
function judgeMappedTest(item: Item, entry: Challenged, name: string): Judgement {
  const { tests = [], nearest = [], isAmbiguous } = matchOf(entry, name) ?? {};
  const quoted = list(nearest.map((each) => `"${each}"`));
  const honest = 'If no test shows it, write "Tests: none".';
  const blocked = tests.find(({ now, unknown }) => now !== 'passed' && unknown);
  if (blocked) return untested(`"${name}": ${blocked.unknown}`, tests);
  if (tests.some(({ now }) => now === 'failed' || now === 'error'))
    return unshown(`"${name}" fails`, `Name a test that passes. ${honest}`, tests);
  if (tests.some(({ now }) => now === 'passed'))
    return { proof: tests.some(({ bites }) => bites) ? 'shown' : 'kept', tests };
  if (tests.length > 0) return unshown(`"${name}" was skipped`, `Name a test that runs. ${honest}`, tests);
  if (isAmbiguous)
    return unshown(`"${name}" matches several tests: ${quoted}`, 'Give more of the title, or put FILE:: before it.');
  if (!entry.hasNames) return untested(`no run named its tests, so "${name}" could not be checked`);
  if (item.childItems().length > 0) return untested(`"${name}" did not run here, and may be in another repository`);
  return unshown(
    `no test that ran matches "${name}"${quoted && `. The nearest: ${quoted}`}`,
    `Correct the name. ${honest}`,
  );
}

function judgeMapped(item: Item, entry: Challenged, { tests: named, at }: Mapped): Judgement {
  if (!named)
    return {
      ...unshown('it names no test', 'End it with "Tests:" and their titles in backticks, or with "Tests: none".'),
      at,
    };
  const each = named.names.map((name) => judgeMappedTest(item, entry, name));
  const first = decidingOf(each) ?? untested(named.none || 'it says that it has no test');
  return { ...first, tests: each.flatMap(({ tests }) => tests), at };
}

/** Whether the criterion's text changed since an earlier proof, and none of its tests did. */
function hasOldTests({ record }: Item, { id, text }: Subject, tests: readonly NamedTest[]): boolean {
  const digest = digestText(text);
  const before = entriesOf(record, 'challenged').findLast(
    ({ criteria }) => !Object.values(criteria).some(([each]) => each === digest),
  );
  const [, ...sources] = before?.criteria[id] ?? [];
  return tests.length > 0 && tests.every(({ source }) => source !== undefined && sources.includes(source));
}

/** A test that passes while the reviewer's break makes its criterion false does not show that criterion. */
function judgeBreaks(item: Item, id: string, { proof, tests }: Judgement): Judgement | undefined {
  const missed = triedBreaks(item.record, id).find(({ result }) => result === 'survived');
  if (!missed || (proof !== 'shown' && proof !== 'kept')) return undefined;
  const place = `${missed.file}:${missed.line}`;
  const fault = `its test still passes when the reviewer breaks it at ${place}, with ${describeBreak(missed)}`;
  const reason = readClaims(item.testsList()).reasons.get(place);
  if (reason) return untested(`${fault}. The agent: ${reason}`, tests);
  const fix = `Make the test fail then. If that edit leaves the criterion true, say why: "- ${place}: REASON".`;
  return unshown(fault, fix, tests);
}

function judgePreviews(previews: readonly Preview[]): Judgement | undefined {
  const [first] = previews;
  const clean = previews.find(attests);
  if (!first || clean) return clean && { proof: 'attested', tests: [], shownBy: `the preview "${clean.title}"` };
  const name = `its preview "${first.title}"`;
  if (first.untaken) return untested(`${name} was not taken: ${first.untaken}`);
  if (first.changed !== false && first.faults.length === 0) return untested(`${name} reads "${previewWord(first)}"`);
  const fix = `Make the preview reach what the criterion says, or name a test. ${HONEST}`;
  return unshown(`${name} ${first.changed === false ? 'shows no change' : 'failed'}`, fix);
}

export function judgeCriteria(item: Item, entry: Challenged | undefined, runs: readonly Run[]): Map<string, Judgement> {
  const { claims } = readClaims(item.testsList());
  const judge = (subject: Subject): Judgement => {
    const { id } = subject;
    if (!entry) return unshown('it is not proved on this content yet', 'Run: the-loop prove');
    const mapped = listMapped(item).find((each) => each === subject);
    if (mapped) return judgeMapped(item, entry, mapped);
    const rows = rowsOf(item, id);
    const own = runs.filter(({ activity }) => activity.rows.some((row) => rows.includes(row)));
    const written = claims.filter(({ ids }) => ids.includes(id.toUpperCase()));
    const previewed = judgePreviews(previewsFor(item, id, freshPreviews(item)));
    if (previewed && (previewed.proof !== 'unshown' || !written.some(({ mark }) => mark === 'untested')))
      return previewed;
    const lines: (Pick<Claim, 'mark' | 'text'> & { at?: Place })[] =
      written.length > 0 ? written : [{ text: entry.matches[id] ? id : '' }];
    const each = lines.map((line) => ({ ...judgeClaim(item, entry, runs, own, line), at: line.at }));
    // Of several tests, one that bites is enough: the others may show the criterion's old half.
    const counted = each.some(({ proof }) => proof === 'shown')
      ? each.filter(({ proof, tests }) => proof !== 'unshown' || tests[0]?.now !== 'passed')
      : each;
    const judgement = { ...(decidingOf(counted) as Judgement), tests: each.flatMap(({ tests }) => tests) };
    const unnoticed = judgeBreaks(item, id, judgement);
    if (unnoticed) return unnoticed;
    const isOld = entry.outdated?.includes(id) || hasOldTests(item, subject, judgement.tests);
    if (judgement.proof !== 'shown' || !isOld) return judgement;
    if (written.some(({ mark }) => mark === 'reworded')) return { ...judgement, isReworded: true };
    const fix = 'Change a test to assert the new wording. If the old tests do already, write "reworded" after the id.';
    return { ...unshown('its text has changed, and none of its tests has', fix, judgement.tests), at: judgement.at };
  };
  return new Map(listSubjects(item).map((subject) => [subject.id, judge(subject)]));
}

/** Those that `prove` found on the item's present content. */
export function touchedPromises(item: Item): TouchedPromise[] {
  const entry = latest(item.record, 'challenged');
  return entry?.promises && entry.tree === item.tree() ? entry.promises : [];
}
