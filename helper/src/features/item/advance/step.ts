import { errorsIn, saysUnwritten, type Finding } from '../../../core/documents/finding.ts';
import { keyOf } from '../../../core/hash.ts';
import { digestBeside } from '../../../core/process/capabilities.ts';
import { pathsToReview } from '../../../core/process/change/seen.ts';
import {
  DEFAULT_TARGET,
  isAgents,
  nextAction,
  progressKey,
  unlessStuck,
  type Action,
} from '../../../core/process/coordinator.ts';
import { evaluate, type Position } from '../../../core/process/evaluate.ts';
import { indexOf, type Node } from '../../../core/process/graph/graph.ts';
import { WORK_ITEM } from '../../../core/process/graph/loops.ts';
import { isProposable } from '../../../core/process/graph/proposal.ts';
import { hasOwnSeal, isSealed, sealedKey } from '../../../core/process/graph/targets.ts';
import { documentNameOf, isBug, titleOf } from '../../../core/process/item.ts';
import { plannedRequest, waitsForParent } from '../../../core/process/parent.ts';
import { freshPreviews } from '../../../core/process/record/previews.ts';
import { haltOf, landingAuthority, latest, openProposal } from '../../../core/process/record/record.ts';
import { openRequest } from '../../../core/process/request.ts';
import { dueBesideMutants, dueTogether } from '../../../core/process/together.ts';
import { resultBrief, tweakRequest } from '../../../core/process/tweak.ts';
import { redact } from '../../../core/secrets/redact.ts';
import { blocks, bullets, plain } from '../../../core/text/markdown.ts';
import { list } from '../../../core/text/words.ts';
import { unlessUnreadable } from '../../../repo/files/disk.ts';
import { readGuidance } from '../../../repo/files/plugin.ts';
import { port } from '../../../repo/ports.ts';
import { scaffold } from '../../../repo/store/item-files.ts';
import type { LockedItem } from '../../../repo/store/locate.ts';
import { countAttempt, readAttempts } from '../../../repo/store/run/attempts.ts';
import { rememberShown, TERMINAL } from '../../../repo/store/run/sessions.ts';
import { saveVersions } from '../../../repo/store/run/versions.ts';
import { homeWorkspace } from '../../../repo/store/workspace.ts';
import { promisesOfNamedFiles } from '../../drift/index.ts';
import { knowledgeFor, readTeamInstructions } from '../../knowledge/index.ts';
import { scaffoldTestsList, previewFlags } from '../../proof/index.ts';
import { flagKeys, gateBrief, listFlags, reviewSubject, stopBrief, tweakBrief } from '../../review/index.ts';
import { reconcile, render } from './reconcile.ts';

/**
 * Records the brief for the ticket, once, and returns its text. From then on a decision counts only for what it showed.
 */
export function showBrief(locked: LockedItem, position: Position, action: Action): string {
  const { item } = position;
  const tweak = tweakRequest(position);
  const request = tweak ?? openRequest(position);
  const asksGate = request && (tweak || position.sentBack || position.current.gate) && !haltOf(item.record);
  const own = tweak
    ? tweakBrief(position, tweak)
    : asksGate
      ? gateBrief(position, request)
      : stopBrief(position, action);
  // The brief is compared with the record's, so it must read as that does.
  const text = redact(own, item.secrets());
  const shown = asksGate ? request.key : hasOwnSeal(position) ? sealedKey(position) : keyOf([action.node, text]);
  if (haltOf(item.record) || position.merged) return text;
  rememberShown(locked.workspace.root, locked.session, locked.id, shown);
  const last = latest(item.record, 'brief');
  const isOfChange = !position.codeLocked && (asksGate || isSealed(position));
  const flags = tweak
    ? [...(resultBrief(item.record)?.flags ?? []), ...flagKeys(freshPreviews(item) ? previewFlags(item) : [])]
    : isOfChange
      ? flagKeys(listFlags(item))
      : [];
  if (last?.shown !== shown || last.text !== text || (last.flags?.length ?? 0) !== flags.length) {
    const isWhole = isOfChange && !tweak && (!request || request.content.diff);
    const seen = isWhole && {
      ...reviewSubject(item, position.current),
      beside: digestBeside(item),
      files: saveVersions(locked.workspace, item, pathsToReview(item, true)),
    };
    locked.record({
      type: 'brief',
      node: tweak?.gate.id ?? action.node,
      shown,
      text,
      ...(flags.length > 0 && { flags }),
      ...seen,
    });
    reconcile(locked);
  }
  // It names a path of this machine, so it stays out of the record.
  return locked.session === TERMINAL ? text : blocks(text, port('host').howToDecide?.());
}

function halted({ workItem, node, resume }: Action, findings: Finding[]): Action {
  const summary = 'The work is halted: an instruction doc cannot be read, and onMissing is error.';
  const brief = blocks(summary, bullets(findings.map(({ message }) => plain(message))), findings[0]?.fix);
  return { action: 'ASK_USER', workItem, node, summary, findings, resume, brief };
}

/** A node past the target is not asked for. */
function isWanted({ item: { graph }, current }: Position, target: string): (node: Node) => boolean {
  return (node) => node === current || indexOf(graph, node.id) <= indexOf(graph, graph.targets[target] ?? target);
}

function guidanceFor({ item }: Position, nodes: readonly Node[]): string | undefined {
  const isUnplanned = item.graph === WORK_ITEM && item.chain.documents.size === 0 && !isBug(item);
  const variants: Record<string, string | false> = {
    requirements: latest(item.record, 'shipped') ? 'ship' : isBug(item) && 'bugfix',
    implementation: isUnplanned && 'quick',
  };
  const steps = nodes.map(({ step: name = '' }) => variants[name] || name);
  const mayShow =
    item.graph === WORK_ITEM && steps.some((name) => /^(implementation|quick|ship|verification)$/.test(name));
  return (
    blocks(plannedRequest(item), ...[...new Set(steps), ...(mayShow ? ['preview'] : [])].map(readGuidance)) || undefined
  );
}

/** What earlier items promised of the files that this one has named so far. */
function promisesFor({ workspace, id }: LockedItem, { item }: Position): Action['promises'] {
  const said = [titleOf(item), plannedRequest(item), latest(item.record, 'proposed')?.why];
  const written = [...item.documents.values()].map(({ text }) => text);
  return unlessUnreadable(() => promisesOfNamedFiles(workspace, [...said, ...written].join('\n'), id));
}

/** The last of the work is followed by its proof, and that by the landing where nothing stands between. */
function shortcutAfter({ item, current, findings }: Position, target: string): string | undefined {
  if (findings[0]?.code === 'red-needed') return 'the-loop prove --red -- COMMAND';
  const isLast = findings.filter(({ code }) => code === 'task-open').length <= 1;
  const isProved = !item.skips.has('verification') && !item.outer && item.childItems().length === 0;
  const isShipping =
    current.id === 'requirements-definition' &&
    item.skips.has('requirements-approval') &&
    latest(item.record, 'shipped');
  if (
    !(isShipping || /^(implementation|verification)$/.test(current.id)) ||
    !isLast ||
    !isProved ||
    (target !== DEFAULT_TARGET && target !== 'archived')
  )
    return undefined;
  return `the-loop prove${landingAuthority(item.record) && !waitsForParent(item) ? ' --land' : ''}`;
}

/** Where all that matters is on disk: at the first step after an approval, in the implementation, and after each task. */
function contextAdvice({ item, findings }: Position): Action['context'] {
  const isFresh = /^(task-open|diff-empty|red-needed)$/.test(findings[0]?.code ?? '');
  const isPlanning = item.record.at(-1)?.type === 'approved' && findings.some(saysUnwritten);
  if (!latest(item.record, 'approved') || !(isFresh || isPlanning)) return undefined;
  return item.chain.tasks.some(({ done }) => done) ? 'compact' : 'clear';
}

/** The one action that comes next, with its template in place and its brief shown. */
export async function step(
  locked: LockedItem,
  reconciled: Position,
  target: string,
  toPublish: readonly Finding[] = [],
): Promise<Action> {
  let position = reconciled;
  let action = nextAction(position, target, toPublish);
  const team = homeWorkspace(locked.workspace);
  const { findings: unread } = readTeamInstructions(team);
  if (errorsIn(unread).length > 0 && isAgents(action)) return halted(action, unread);
  const nodes = action.action === 'EDIT' ? dueTogether(position).filter(isWanted(position, target)) : [];
  const names = nodes.flatMap((node) => documentNameOf(position.item, node) ?? []);
  const missing = names.filter((name) => !position.item.documents.has(name));
  for (const name of missing) scaffold(locked.workspace, locked.id, name, titleOf(position.item));
  if (missing.length > 0) {
    position = evaluate(locked.load());
    action = nextAction(position, target);
  }
  if (names.length > 1) {
    const files = names.map((name) => `${position.item.folder}/${name}`);
    const isUnwritten = errorsIn(action.findings).slice(0, 1).some(saysUnwritten);
    const summary = isUnwritten ? `Write ${list(files)}.` : `${action.summary} Also due: ${list(files.slice(1))}.`;
    action = { ...action, files, summary };
  }
  const isAnswering = action.findings.some(({ code }) => code === 'comment-unanswered');
  const agentsOf = (due: readonly Node[]): string[] =>
    due.flatMap(({ reviewer }) => (reviewer && port('host').reviewerAgent(reviewer)) || []);
  const reviewers = isAnswering ? [] : agentsOf(nodes);
  const early = agentsOf(dueBesideMutants(position).filter(isWanted(position, target)));
  if (early.length > 0) {
    const summary = `The checks pass. In one message, start ${list(early)} as subagents, with any prompt, and run ${action.command}.`;
    action = { ...action, reviewers: early, summary };
  }
  if (
    action.command === 'the-loop prove' &&
    resultBrief(position.item.record) &&
    landingAuthority(position.item.record)
  )
    action = {
      ...action,
      command: 'the-loop prove --land',
      findings: action.findings.map((each) => ({ ...each, fix: each.fix.replace(/prove$/, 'prove --land') })),
      summary: action.summary.replace(/prove\.$/, 'prove --land.'),
    };
  if (reviewers.length > 0)
    action = { ...action, reviewers, summary: `Start ${list(reviewers)}, unless already at work.` };
  if (action.findings[0]?.code === 'tests-unnamed') {
    await scaffoldTestsList(locked.workspace, position.item);
    action = { ...action, file: action.findings[0].file };
  }
  const repair = action.action === 'REPAIR' ? progressKey(position, action) : undefined;
  const wasRepairing = readAttempts(locked.workspace.root, locked.id) !== undefined;
  const { count, streak } = countAttempt(locked.workspace.root, locked.id, repair);
  if (streak > 0 || wasRepairing) render(locked, position);
  action = { ...unlessStuck(action, count), findings: [...action.findings, ...unread] };
  if (action.action === 'EDIT' || action.action === 'REPAIR')
    action = { ...action, ...knowledgeFor(team, position, action, streak) };
  if (action.action === 'EDIT' && isAnswering) return { ...action, guidance: readGuidance('comments') };
  // A lane with no document is planned as it is built.
  const isPlanning = position.codeLocked || position.item.chain.documents.size === 0;
  if (action.action === 'EDIT' && isPlanning) action = { ...action, promises: promisesFor(locked, position) };
  if (action.action === 'EDIT')
    return {
      ...action,
      context: contextAdvice(position),
      guidance: guidanceFor(position, nodes),
      shortcut: shortcutAfter(position, target),
    };
  if (action.action !== 'ASK_USER') return action;
  const mayPropose =
    isProposable(position.item) && !openProposal(position.item.record) && !haltOf(position.item.record);
  return {
    ...action,
    brief: showBrief(locked, position, action),
    promises: mayPropose ? promisesFor(locked, position) : undefined,
    guidance: mayPropose ? blocks(plannedRequest(position.item), readGuidance(position.current.step)) : undefined,
  };
}
