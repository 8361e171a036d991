import { misuse, refusal } from '../../core/failure.ts';
import { RECORD } from '../../core/process/layout.ts';
import type { TestOutcome } from '../../core/process/record/challenge.ts';
import { refText, type Promised, type PromiseRef } from '../../core/process/record/promises.ts';
import type { Person, Relinked, Retired } from '../../core/process/record/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { list, oneLine } from '../../core/text/words.ts';
import type { Call } from '../../repo/store/locate.ts';
import { withLock } from '../../repo/store/lock.ts';
import { personBehind } from '../../repo/store/person.ts';
import { appendToLanded } from '../../repo/store/record-file.ts';
import { landedAmong, readSealedItems, type SealedItem } from '../../repo/store/sealed-items.ts';
import { itemFolder, openWorkspace } from '../../repo/store/workspace.ts';
import { linkOf, listPromises, matchName, withSource } from '../proof/index.ts';
import { judgeOn } from './drift.ts';
import { runTests, type RunTestsOptions } from './run-tests.ts';

export interface Mended extends PromiseRef {
  summary: string;
}

interface Subject {
  workspace: Workspace;
  item: SealedItem;
  promise: Promised;
  person: Person;
}

/** Either decision could hide a broken promise, so both are a person's. */
function findSubject(call: Call, verb: string, criterion: string): Subject {
  const workspace = openWorkspace(call.cwd, call.specDir);
  const person = personBehind(call, workspace.root, verb);
  const all = readSealedItems(workspace);
  const named = all.filter(({ id }) => id === call.id?.normalize('NFC'));
  const [item] = landedAmong(workspace, named);
  if (!item)
    throw misuse(`No item "${call.id}" has landed here.`, 'See the landed criteria with: the-loop drift --all');
  const promises = listPromises(workspace, [item], all);
  const promise = promises.find(({ id }) => id.toLowerCase() === criterion.toLowerCase());
  if (promise) return { workspace, item, promise, person };
  const ids = promises.map(({ id }) => id);
  throw misuse(
    `${item.id} has no criterion "${criterion}".`,
    ids.length > 0 ? `Use one of ${list(ids, 20)}.` : 'It has none at all, so name another item.',
  );
}

async function record({ workspace, item, promise }: Subject, fact: Relinked | Retired, what: string): Promise<Mended> {
  await withLock(workspace.root, item.id, () => appendToLanded(workspace, item.id, fact));
  const commit = item.started.private ? '' : ` Commit ${itemFolder(workspace, item.id)}/${RECORD}.`;
  return { workItem: item.id, id: promise.id, summary: `${refText(promise)} ${what}.${commit}` };
}

export function retire(call: Call, criterion: string, reason = ''): Promise<Mended> {
  if (!reason.trim())
    throw misuse('A retired criterion needs a reason.', 'Add --reason "why it no longer has to hold".');
  const subject = findSubject(call, 'drift retire', criterion);
  const fact: Retired = { type: 'retired', ...subject.person, criterion: subject.promise.id, reason: oneLine(reason) };
  return record(subject, fact, 'is retired');
}

function findNamed(outcomes: readonly TestOutcome[], name: string): TestOutcome[] {
  const { tests, nearest = [], isAmbiguous } = matchName(outcomes, name);
  const quoted = list(nearest.map((each) => `"${each}"`));
  if (isAmbiguous)
    throw misuse(`"${name}" matches several tests: ${quoted}.`, 'Give more of the title, or put FILE:: before it.');
  if (tests.length === 0)
    throw misuse(
      `No test that ran matches "${name}".${quoted && ` The nearest: ${quoted}.`}`,
      'Give part of its title.',
    );
  return tests;
}

/** Links a criterion to the named tests or, with none, to its own as they are now. They must pass. */
export async function relink(
  call: Call,
  criterion: string,
  names: string[],
  options: RunTestsOptions,
): Promise<Mended> {
  const subject = findSubject(call, 'drift link', criterion);
  const { workspace, item, promise, person } = subject;
  const run = await runTests(call, workspace, { items: [item], links: promise.tests }, options);
  const outcomes = run.results.map(({ name, file = null, result }): TestOutcome => ({
    name,
    file,
    now: result,
    without: 'absent',
    bites: null,
  }));
  const promises = [{ ...promise, superseded: undefined }];
  const [judged] = names.length > 0 ? [] : await judgeOn(call, workspace, { promises, items: [item] }, run, options);
  const own = judged?.tests ?? [];
  const isOwn = ({ name, file }: TestOutcome): boolean =>
    own.some((test) => test.state !== 'gone' && test.name === name && test.file === (file ?? test.file));
  const tests = names.length > 0 ? names.flatMap((name) => findNamed(outcomes, name)) : outcomes.filter(isOwn);
  if (tests.length === 0)
    throw refusal(
      `${refText(promise)} has no test left that runs. Nothing was recorded.`,
      `Name one: the-loop drift link ${refText(promise)} "TITLE"`,
    );
  const unfit = tests.find(({ now }) => now !== 'passed');
  if (unfit)
    throw refusal(
      `"${unfit.name}" ${unfit.now === 'skipped' ? 'is skipped' : 'fails'}, so it shows nothing. Nothing was recorded.`,
      `Make it pass, or run: the-loop drift retire ${refText(promise)} --reason "WHY"`,
    );
  const command = options.command?.length === 1 ? options.command[0] : undefined;
  const links = await Promise.all(
    tests.map(async (test) => linkOf({ ...(await withSource(workspace.root, test)), command })),
  );
  const titles = list(links.map(({ name }) => `"${name}"`));
  return record(subject, { type: 'relinked', ...person, criterion: promise.id, tests: links }, `is shown by ${titles}`);
}
