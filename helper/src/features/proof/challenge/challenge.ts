import { errorsIn, type Finding } from '../../../core/documents/finding.ts';
import { misuse, refusal } from '../../../core/failure.ts';
import { evaluateUntilCode } from '../../../core/process/evaluate.ts';
import type { Challenge } from '../../../core/process/record/challenge.ts';
import type { Promised, TouchedPromise } from '../../../core/process/record/promises.ts';
import type { Change } from '../../../core/process/snapshot.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { count } from '../../../core/text/words.ts';
import { listRefs } from '../../../repo/git/branches.ts';
import { readBranch } from '../../../repo/git/checkout.ts';
import { chooseBase } from '../../../repo/git/choose-base.ts';
import { askGit, emptyTree, resolveCommit } from '../../../repo/git/git.ts';
import { viewRepository } from '../../../repo/git/repository.ts';
import { readTheChange } from '../../../repo/git/the-change.ts';
import { readActiveId } from '../../../repo/store/active.ts';
import { loadSnapshot } from '../../../repo/store/load.ts';
import { locate, type Call } from '../../../repo/store/locate.ts';
import { readSealedItems, sealedIn } from '../../../repo/store/sealed-items.ts';
import { detectCommands } from '../../../repo/store/verify-commands.ts';
import { openWorkspace } from '../../../repo/store/workspace.ts';
import { classifyFile } from '../../../testing/file-kinds.ts';
import { untilInterrupted } from '../../../testing/running/interrupt.ts';
import { openProject } from '../../../testing/running/runs.ts';
import { activitiesOf } from '../activities.ts';
import { listPromises } from '../promises/ledger.ts';
import { findTouched } from '../promises/touched.ts';
import { partOf, readChange } from './change.ts';
import { isTestCommand } from './control.ts';
import { challengeFindings } from './findings.ts';
import { DEFAULT_BUDGET, hasCode, runChallenge } from './four-runs.ts';
import { suspicionsIn } from './suspicions.ts';

export interface ChallengeOptions {
  base?: string;
  command?: string[];
  budget?: number;
  strict?: boolean;
  onProgress?: (line: string) => void;
}

export interface ChallengeReport extends Challenge {
  ok: boolean;
  /** The landed criteria whose tests the change edits or removes. */
  promises: TouchedPromise[];
  findings: Finding[];
}

interface Subject {
  workspace: Workspace;
  base: string;
  changes: Change[];
  leftovers: string[];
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
  return { workspace, base, changes, leftovers: [], commands: config.verify ?? detectCommands(root) };
}

function findSubject(call: Call, base: string | undefined): Subject {
  const here = openWorkspace(call.cwd, call.specDir);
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
      ? { workspace, base: diff.base, changes: diff.changes, leftovers: diff.prior }
      : ofBranch(workspace, base);
  return {
    ...own,
    commands: approved.length > 0 ? approved : (workspace.config.verify ?? detectCommands(workspace.root)),
  };
}

/** The four runs on any branch. It records nothing, and changes nothing in the repository. */
export async function challenge(call: Call, options: ChallengeOptions = {}): Promise<ChallengeReport> {
  if (options.command?.some((command) => !command.trim()))
    throw misuse('--command is empty.', 'Give it in quotes: --command "npm test".');
  const { workspace, base, changes, leftovers, commands: own } = findSubject(call, options.base);
  const { root, config } = workspace;
  const commands = options.command ?? [...new Set(own.filter(isTestCommand))];
  const files = readChange(
    root,
    base,
    changes.map(({ path }) => path),
  );
  if (commands.length === 0 && (hasCode(files) || partOf(files, 'test').length > 0))
    throw misuse('No test command was found in this repository.', 'Name it: the-loop challenge --command "COMMAND"');
  const project = await openProject(workspace, call.env, options);
  project.say(`${count(changes.length, 'file')} changed since ${base.slice(0, 10)}`);
  const budget = options.budget ?? config.challengeBudget ?? DEFAULT_BUDGET;
  const found = await untilInterrupted((signal) =>
    runChallenge({ project, base, files, leftovers, commands, budget, signal }),
  );
  const readPromises = (): Promised[] => {
    const earlier = sealedIn(workspace, [base], readSealedItems(workspace));
    return listPromises(workspace, earlier, earlier);
  };
  const report = { ...found, promises: findTouched(readPromises, files, found.tests) };
  const findings = challengeFindings(report, files, suspicionsIn(changes, commands), Boolean(options.strict));
  return { ok: errorsIn(findings).length === 0, ...report, findings };
}
