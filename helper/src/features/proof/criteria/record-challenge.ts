import { join } from 'node:path';
import { keyOf } from '../../../core/hash.ts';
import { classifyFile } from '../../../core/process/change/file-kinds.ts';
import { logicKey, shortDigest } from '../../../core/process/change/logic.ts';
import { versionKey } from '../../../core/process/change/seen.ts';
import { verifyCommands } from '../../../core/process/graph/proposal.ts';
import type {
  Challenge,
  Challenged,
  MutantOutcome,
  NamedTest,
  NameMatch,
  TestOutcome,
} from '../../../core/process/record/challenge.ts';
import type { Promised } from '../../../core/process/record/promises.ts';
import { entriesOf } from '../../../core/process/record/record.ts';
import type { Item } from '../../../core/process/snapshot.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { redact } from '../../../core/secrets/redact.ts';
import { readCache, readTyped, unlessUnreadable } from '../../../repo/files/disk.ts';
import { writeRunFile } from '../../../repo/files/write.ts';
import { fields, runGit } from '../../../repo/git/git.ts';
import type { Confinement } from '../../../repo/sandbox/confinement.ts';
import { knownSecrets } from '../../../repo/secrets/known-secrets.ts';
import { lockItem } from '../../../repo/store/locate.ts';
import { readRecord } from '../../../repo/store/record-file.ts';
import { itemRunFile } from '../../../repo/store/run/run-files.ts';
import { readSealedItems, type SealedItem } from '../../../repo/store/sealed-items.ts';
import { withoutFiles } from '../../../testing/copy/edits.ts';
import { publishable } from '../../../testing/running/log.ts';
import type { Project } from '../../../testing/running/project.ts';
import { readSource } from '../../../testing/syntax/source.ts';
import { listTests } from '../../../testing/syntax/tests.ts';
import { declaredNames, findDeclared } from '../../../testing/syntax/titles.ts';
import {
  codeDigest,
  countLines,
  DEFAULT_BUDGET,
  isFailure,
  listGaps,
  listSurvivors,
  pickFew,
  readChange,
  runChallenge,
  type ChangedFile,
} from '../../challenge/index.ts';
import { environmentOf, runsOf, testCommands } from '../activities.ts';
import { listPromises } from '../promises/ledger.ts';
import { findTouched } from '../promises/touched.ts';
import type { ProofContext } from '../prove-run.ts';
import { challengeKey, claimedNames, digestText, judgeCriteria, listSubjects } from './judge.ts';
import { findByName, matchId, matchName } from './match.ts';

const MOST_ASSERTIONS = 6;

interface Saved {
  key: string;
  /** What confined the runs, if some could not be made. */
  confinement?: Confinement['state'];
  challenge: Challenge;
  /** The names of the tests that it was asked to judge. */
  names: string[];
}

function budgetOf({ config }: Item): number {
  return config.challengeBudget ?? DEFAULT_BUDGET;
}

function runsKey(item: Item): string {
  const { services, prepare } = item.config;
  return keyOf([logicKey(item), testCommands(item), budgetOf(item), services, prepare]);
}

const isBlocked = ({ now, unknown, isSetAside }: TestOutcome): boolean =>
  Boolean(unknown) && !isSetAside && isFailure(now);

/**
 * Every test's result is kept outside git, so that naming another test seldom runs anything again. Runs that could not be made
 * are tried again once that might work: a sandbox has been installed or turned off, or a service may come up now.
 */
export async function readSavedChallenge({ root, confinement }: Project, item: Item): Promise<Challenge | undefined> {
  const saved = readCache<Saved>(itemRunFile(root, item.id, 'challenge.json'));
  if (saved?.key !== runsKey(item)) return undefined;
  const { challenge } = saved;
  const isUntried = ({ without, bites, changed }: TestOutcome): boolean =>
    bites === null && without === 'error' && !changed && !challenge.unchecked;
  const fresh = claimedNames(item).filter((name) => !saved.names.includes(name));
  if (fresh.some((name) => findByName(challenge.tests, name).some(isUntried))) return undefined;
  if (!challenge.unchecked || challenge.unchecked.isOfCommands) return challenge;
  const { state } = await confinement();
  return state === saved.confinement && (state === 'none' || challenge.tests.some(isBlocked)) ? challenge : undefined;
}

/** Adds what the test's source says. Where the runner gave no file, git finds it by the test's title. */
export async function withSource(
  root: string,
  test: TestOutcome,
  textOf?: (file: string) => string,
): Promise<NamedTest> {
  const search = (): string[] => {
    const patterns = declaredNames(test.name)
      .filter((name) => name.length > 2)
      .flatMap((name) => ['-e', name]);
    const found =
      patterns.length > 0 ? runGit(root, ['grep', '-l', '-z', '-I', '--untracked', '-F', ...patterns]).stdout : '';
    return fields(found).filter((path) => /code|test/.test(classifyFile(path)));
  };
  const read = (file: string): string => textOf?.(file) ?? unlessUnreadable(() => readTyped(join(root, file))) ?? '';
  for (const file of test.isCommand ? [] : test.file ? [test.file] : search().slice(0, 20)) {
    const declared = findDeclared(listTests(await readSource(file, read(file))), test);
    if (!declared) continue;
    const assertions = declared.assertions
      .slice(0, MOST_ASSERTIONS)
      .map((each) => redact(each.text, knownSecrets({ root })).slice(0, 200));
    return { ...test, file, source: digestText(declared.name + declared.key), assertions };
  }
  return test.file ? { ...test, source: digestText(read(test.file)) } : test;
}

/** Whether the criterion was reworded after these tests were last edited. */
async function isOlder(
  root: string,
  { record, versions }: Item,
  id: string,
  tests: readonly NamedTest[],
): Promise<boolean> {
  const files = entriesOf(record, 'approved').findLast(({ reworded }) => reworded?.includes(id))?.files;
  if (!files || tests.length === 0) return false;
  const textThen = (file: string): string =>
    (files[file] === undefined
      ? versions.atBase(file)
      : files[file] === versionKey(versions.now(file))
        ? versions.now(file)
        : versions.read(files[file])) ?? '';
  const then = await Promise.all(tests.map((test) => withSource(root, test, textThen)));
  return tests.every(({ source }, at) => source !== undefined && source === then[at]?.source);
}

async function toEntry({ root }: Workspace, item: Item, challenge: Challenge): Promise<Challenged> {
  const { tests, mutants, edited, bites, note, unchecked, hasNoCode } = challenge;
  const sourced = async ([name, match]: readonly [string, NameMatch]): Promise<[string, NameMatch]> => [
    name,
    { ...match, tests: await Promise.all(match.tests.map((test) => withSource(root, test))) },
  ];
  const named = tests.filter(({ isCommand }) => !isCommand);
  const byId = listSubjects(item)
    .map(({ id }) => [id, matchId(named, id)] as const)
    .filter(([, match]) => match.tests.length > 0);
  const byName = claimedNames(item).map((name) => [name, matchName(named, name)] as const);
  const total = (result: MutantOutcome['result']): number => mutants.filter((each) => each.result === result).length;
  const entry: Challenged = {
    type: 'challenged',
    tree: item.tree(),
    key: challengeKey(item),
    bites,
    note,
    unchecked,
    hasNoCode,
    hasNames: named.length > 0,
    isBroken:
      (!hasNoCode && tests.every(({ now }) => now !== 'passed')) ||
      tests.some(({ isCommand, now, unknown }) => isCommand && now === 'error' && !unknown) ||
      undefined,
    hasBlockedTests: tests.some(isBlocked) || undefined,
    isRed: tests.some(
      ({ bites, without, changed, isCommand }) => bites && without === 'failed' && (changed || isCommand),
    ),
    matches: Object.fromEntries(await Promise.all([...byId, ...byName].map(sourced))),
    commands: named.length < tests.length ? tests.filter(({ isCommand }) => isCommand) : undefined,
    criteria: {},
    edited: pickFew(edited),
    survivors: pickFew(listSurvivors(challenge)).map(({ file, line, before, after }) => ({
      file,
      line,
      before,
      after,
    })),
    totals: { edited: edited.length, caught: total('caught'), survived: total('survived'), notRun: total('not-run') },
    lines: { counts: countLines(challenge.lines), gaps: unchecked ? [] : pickFew(listGaps(challenge)) },
  };
  const judged = judgeCriteria(item, entry, runsOf(item));
  const sourcesOf = (id: string): string[] => judged.get(id)?.tests.flatMap(({ source }) => source ?? []) ?? [];
  const outdated: string[] = [];
  for (const [id, { tests: own }] of judged) if (await isOlder(root, item, id, own)) outdated.push(id);
  return {
    ...entry,
    ...(outdated.length > 0 && { outdated }),
    criteria: Object.fromEntries(listSubjects(item).map(({ id, text }) => [id, [digestText(text), ...sourcesOf(id)]])),
  };
}

/** Takes the item's change apart, unless that was done on this content, and records what its criteria rest on. */
export async function challengeItem(context: ProofContext, item: Item, signal: AbortSignal): Promise<void> {
  const { call, workspace, id, project, results } = context;
  const { root } = workspace;
  const { base, changes, prior } = item.diff();
  const commands = testCommands(item);
  const names = claimedNames(item);
  const files = await readChange({ root, base, paths: changes.map(({ path }) => path) });
  const run = (): Promise<Challenge> =>
    runChallenge({
      project,
      base,
      commands,
      signal,
      setting: withoutFiles(prior),
      budget: budgetOf(item),
      files,
      planOnly: commands.filter((command) => !verifyCommands(item).includes(command)),
      needsNames: names.length > 0,
      isWanted: (test) => names.some((name) => findByName([test], name).length > 0),
      known: commands.every((command) => results.has(command))
        ? new Map(commands.map((command) => [command, results.get(command) ?? []]))
        : undefined,
      isProved: true,
      hasBringUp: environmentOf(item).bringUp.length > 0,
    });
  const none: Challenge = {
    base,
    bites: null,
    note: 'No command runs a test, so nothing was tried without the change.',
    tests: [],
    edited: [],
    mutants: [],
    lines: [],
  };
  const challenge = (await readSavedChallenge(project, item)) ?? (commands.length > 0 ? await run() : none);
  const confinement = challenge.unchecked && (await project.confinement()).state;
  const saved: Saved = { key: runsKey(item), confinement, challenge, names };
  writeRunFile(root, itemRunFile(root, id, 'challenge.json'), saved);
  // The note may quote a command's output, and the entry is committed.
  const entry = await toEntry(workspace, item, {
    ...challenge,
    note: challenge.note && publishable(challenge.note, workspace),
  });
  const others: SealedItem[] = [];
  const readPromises = (): Promised[] => {
    others.push(...readSealedItems(workspace).filter((other) => other.id !== id));
    return listPromises(workspace, others, others, { beforeEdits: true });
  };
  const areasOf = (other: string): string[] =>
    others.find((each) => each.id === other)?.seal.areas ?? [
      ...new Set(entriesOf(readRecord(workspace, other).entries, 'delta-folded').map(({ capability }) => capability)),
    ];
  const promises = findTouched(readPromises, files, challenge).map((each) => {
    const areas = each.areas ?? areasOf(each.workItem);
    return areas.length > 0 ? { ...each, areas } : each;
  });
  const code = Object.fromEntries(
    changes.flatMap((change, at) => {
      const digest = codeDigest(files[at] as ChangedFile);
      return digest === undefined ? [] : [[shortDigest(change), digest]];
    }),
  );
  await lockItem(call, workspace, id, ({ record }) =>
    record({ ...entry, code, ...(promises.length > 0 && { promises }) }),
  );
}
