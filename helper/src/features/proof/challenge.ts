import { join } from 'node:path';
import { errorsIn } from '../../core/documents/finding.ts';
import { misuse, refusal } from '../../core/failure.ts';
import { evaluateUntilCode } from '../../core/process/evaluate.ts';
import { isId } from '../../core/process/ids.ts';
import { chooseCommands, mayRunTests } from '../../core/process/project-commands.ts';
import type { Promised } from '../../core/process/record/promises.ts';
import type { Change, Diff } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { count } from '../../core/text/words.ts';
import { readTyped, unlessUnreadable } from '../../repo/files/disk.ts';
import { listRefs } from '../../repo/git/branches.ts';
import { describeChanges } from '../../repo/git/changes.ts';
import { readBranch } from '../../repo/git/checkout.ts';
import { chooseBase } from '../../repo/git/choose-base.ts';
import { diffTrees } from '../../repo/git/diff.ts';
import { askGit, emptyTree, resolveCommit } from '../../repo/git/git.ts';
import { viewRepository } from '../../repo/git/repository.ts';
import { readTheChange } from '../../repo/git/the-change.ts';
import { readActiveId } from '../../repo/store/active.ts';
import { findRecord } from '../../repo/store/find-record.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import { locate, type Call } from '../../repo/store/locate.ts';
import { readSealedItems, sealedIn } from '../../repo/store/sealed-items.ts';
import { detectCommands } from '../../repo/store/verify-commands.ts';
import { openWorkspace } from '../../repo/store/workspace.ts';
import { editsToReach, withoutFiles, type Edit } from '../../testing/copy/edits.ts';
import { classifyFile } from '../../testing/file-kinds.ts';
import { untilInterrupted } from '../../testing/running/interrupt.ts';
import { openProject } from '../../testing/running/runs.ts';
import type { DeclaredTest } from '../../testing/syntax/tests.ts';
import {
  challengeFindings,
  challengeMarkdown,
  challengeText,
  DEFAULT_BUDGET,
  findChangedTests,
  hasCode,
  readAt,
  readChange,
  runChallenge,
  testFiles,
  type ChallengeReport,
} from '../challenge/index.ts';
import { activitiesOf } from './activities.ts';
import { listPromises } from './promises/ledger.ts';
import { findTouched } from './promises/touched.ts';
import { suspicionsIn } from './suspicions.ts';

export interface ChallengeOptions {
  base?: string;
  command?: string[];
  budget?: number;
  strict?: boolean;
  onProgress?: (line: string) => void;
}

interface Subject {
  workspace: Workspace;
  base: string;
  changes: Change[];
  /** Set where a past commit is challenged. */
  commit?: string;
  setting: Edit[];
  commands: string[];
}

/** Where the branch left its base. On the base itself, that is the uncommitted work or else the last commit. */
function findBase(workspace: Workspace, given: string | undefined, isDirty: boolean): string {
  const { root } = workspace;
  if (!resolveCommit(root, 'HEAD')) return emptyTree(root);
  const name = given ?? chooseBase(workspace, { here: true });
  // A clone has a ref origin/HEAD, which is not what HEAD means.
  const refs = name === 'HEAD' ? [] : listRefs(root, name).map(({ commit }) => commit);
  if (given === undefined && name === readBranch(workspace))
    return (!isDirty && resolveCommit(root, 'HEAD^')) || (resolveCommit(root, 'HEAD') ?? '');
  const tips = refs.length > 0 ? refs : [resolveCommit(root, name) ?? []].flat();
  if (tips.length === 0)
    throw misuse(
      `--base names "${name}", which is no branch or commit here.`,
      'Fetch it, or name another, such as main or HEAD~1.',
    );
  const met = askGit(root, 'merge-base', 'HEAD', ...tips);
  if (met) return met;
  throw misuse(`This clone does not show where it left ${name}.`, 'In a shallow clone, run: git fetch --unshallow');
}

function ofBranch(workspace: Workspace, given: string | undefined): Subject {
  const { root, config } = workspace;
  const repository = viewRepository(workspace);
  const isDirty = [...repository.status().dirty].some(
    ([path, { isUntracked }]) => repository.isProduct(path) && (!isUntracked || /code|test/.test(classifyFile(path))),
  );
  const { base, changes } = readTheChange(workspace, repository, findBase(workspace, given, isDirty));
  return { workspace, base, changes, setting: [], commands: config.verify ?? detectCommands(root) };
}

function ofCommit(workspace: Workspace, commit: string, given: string | undefined): Subject {
  const { root, config } = workspace;
  const isFirst =
    given === undefined && !/^parent /m.test(askGit(root, 'cat-file', 'commit', commit)?.split('\n\n')[0] ?? '');
  const base = isFirst
    ? emptyTree(root)
    : given === undefined
      ? resolveCommit(root, `${commit}^`)
      : askGit(root, 'merge-base', '--end-of-options', commit, given);
  if (!base)
    throw misuse(
      `This clone does not have what ${commit.slice(0, 10)} is to be compared with.`,
      'Check --base. In a shallow clone, run: git fetch --unshallow',
    );
  const { isProduct } = viewRepository(workspace);
  const changes = describeChanges(
    root,
    base,
    commit,
    diffTrees(root, base, commit).filter(({ path }) => isProduct(path)),
  );
  const setting = editsToReach(root, commit);
  const readThen = (name: string): string | undefined =>
    setting.some(({ path }) => path === name)
      ? readAt(root, commit, name)
      : unlessUnreadable(() => readTyped(join(root, name)));
  return { workspace, base, commit, changes, setting, commands: config.verify ?? chooseCommands(readThen) };
}

function findSubject(call: Call, base: string | undefined): Subject {
  const here = openWorkspace(call.cwd, call.specDir);
  const isItem = call.id !== undefined && isId(call.id) && findRecord(here, call.id).length > 0;
  const commit = call.id !== undefined && !isItem && resolveCommit(here.root, call.id);
  if (commit) return ofCommit(here, commit, base);
  if (call.id !== undefined && !isItem && /^[\da-f]{7,}$|[~^]/.test(call.id))
    throw misuse(`There is no commit or item "${call.id}" here.`, 'Fetch it, or name another, such as HEAD~1.');
  if (call.id === undefined && (base !== undefined || readActiveId(here) === undefined)) return ofBranch(here, base);
  const { workspace, id } = locate(call);
  const { item, codeLocked } = evaluateUntilCode(loadSnapshot(workspace, id));
  if (!item.isOnItsBranch() || item.isLanded())
    throw refusal(
      `${id} is not under way on this branch, so its change is not at hand.`,
      `Leave the id out to challenge this branch, or run: the-loop start ${id}`,
    );
  const approved = codeLocked ? [] : activitiesOf(item).flatMap((activity) => activity.commands);
  const diff = item.diff();
  const own =
    base === undefined
      ? { workspace, base: diff.base, changes: diff.changes, setting: withoutFiles(diff.prior) }
      : ofBranch(workspace, base);
  return {
    ...own,
    commands: approved.length > 0 ? approved : (workspace.config.verify ?? detectCommands(workspace.root)),
  };
}

/** Takes the change of any branch or commit apart. It records nothing, and changes nothing in the repository. */
export async function challenge(call: Call, options: ChallengeOptions = {}): Promise<ChallengeReport> {
  if (options.command?.some((command) => !command.trim()))
    throw misuse('--command is empty.', 'Give it in quotes: --command "npm test".');
  const { workspace, base, commit, changes, setting, commands: own } = findSubject(call, options.base);
  const { root, config } = workspace;
  const commands = options.command ?? [...new Set(own)];
  const files = await readChange({ root, base, commit, paths: changes.map(({ path }) => path) });
  if (!(options.command ?? own.filter(mayRunTests)).length && (hasCode(files) || testFiles(files).length > 0))
    throw misuse('No test command was found in this repository.', 'Name it: the-loop challenge --command "COMMAND"');
  const project = await openProject(workspace, call.env, options);
  project.say(`${count(changes.length, 'file')} changed since ${base.slice(0, 10)}`);
  const budget = options.budget ?? config.challengeBudget ?? DEFAULT_BUDGET;
  const found = await untilInterrupted((signal) =>
    runChallenge({ project, base, files, setting, commands, budget, signal }),
  );
  const readPromises = (): Promised[] => {
    const earlier = sealedIn(workspace, [base], readSealedItems(workspace));
    return listPromises(workspace, earlier, earlier);
  };
  const report = { ...found, oldTests: undefined, promises: findTouched(readPromises, files, found) };
  const findings = challengeFindings(report, files, suspicionsIn(changes, commands), Boolean(options.strict));
  return { ok: errorsIn(findings).length === 0, ...report, findings };
}

export { challengeMarkdown, challengeText };

export async function listChangedTests(root: string, { base, changes }: Diff): Promise<DeclaredTest[]> {
  const files = await readChange({ root, base, paths: changes.map(({ path }) => path) });
  return [...findChangedTests(files).keys()];
}
