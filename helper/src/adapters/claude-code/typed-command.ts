import { COMMANDS } from '../../core/commands.ts';
import { explain, misuse } from '../../core/failure.ts';
import type { Action } from '../../core/process/coordinator.ts';
import { WORK_ITEM } from '../../core/process/graph/loops.ts';
import type { Decided } from '../../core/process/opened.ts';
import { blocks } from '../../core/text/markdown.ts';
import { contributeTo, readStatement } from '../../features/contribution/contribute.ts';
import { advance } from '../../features/item/advance/advance.ts';
import { beginTurn } from '../../features/item/advance/keep-going.ts';
import { actionText, decisionText, openedText } from '../../features/item/advance/text.ts';
import { approve } from '../../features/item/decide/approve.ts';
import { halt } from '../../features/item/decide/halt.ts';
import { requestChanges } from '../../features/item/decide/request-changes.ts';
import { assertChoice, select, type SelectOptions } from '../../features/item/decide/select.ts';
import { waive } from '../../features/item/decide/waive.ts';
import {
  confirmedText,
  confirmSplit,
  forgetGuidance,
  onceInContext,
  type StartOptions,
} from '../../features/item/index.ts';
import { startDraft } from '../../features/item/start/draft.ts';
import { ship, shippedText } from '../../features/item/start/ship.ts';
import { startAny } from '../../features/item/start/start-any.ts';
import { land, landIfDue } from '../../features/landing/land.ts';
import { sandbox, sandboxText } from '../../features/sandbox/sandbox.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { activeWorkspace } from '../../repo/kinds/linked-checkouts.ts';
import { port } from '../../repo/ports.ts';
import { commandLine } from '../../repo/processes/command-line.ts';
import { currentEnv } from '../../repo/processes/invocation.ts';
import { offerOpenItems, readActiveId } from '../../repo/store/active.ts';
import type { Call } from '../../repo/store/locate.ts';
import { personBehind } from '../../repo/store/person.ts';
import { findCheckout, initIfEmpty, openLeniently } from '../../repo/store/workspace.ts';
import { PLAIN } from '../../terminal/style.ts';
import { context, type Answer, type Payload } from './payload.ts';
import { isItemId, resolveTypedTarget } from './typed-address.ts';
import { isSwitch, kindsOf, optionsOf, parseTyped, spokenNote, type FlagKinds, type Typed } from './typed-arguments.ts';
import { takeComments } from './typed-comments.ts';

/** What the person is told, and what the agent is told beyond that. */
interface Outcome {
  told: string;
  next?: string;
}

const MESSAGE: FlagKinds = { '-m': 'text', '--message': 'text', '--reason': 'text' };
const SELECT = kindsOf(COMMANDS.select);
const { '--checkout': _ofTerminal, ...START } = kindsOf(COMMANDS.start);
const APPROVE = { ...kindsOf(COMMANDS.approve), ...MESSAGE };
const LAND = { ...kindsOf(COMMANDS.land), ...MESSAGE };
const FLAGS_OF: Record<string, FlagKinds> = { select: SELECT, approve: APPROVE, land: LAND };
const NAMES = [...WORK_ITEM.nodes.map(({ id }) => id), ...Object.keys(WORK_ITEM.sets), ...WORK_ITEM.options];
/** The commands after which the Stop hook keeps the agent working, each with the target to work towards. */
const DRIVES: Record<string, string> = {
  ...Object.fromEntries(
    ['work-on', 'ship', 'contribute-to', 'select', 'approve', 'request-changes', 'waive', 'land', 'finish-tasks'].map(
      (verb) => [verb, 'landed'],
    ),
  ),
  'create-design': 'design',
  'create-testing-plan': 'test-planning',
  'create-tasks-plan': 'agreed',
  change: 'agreed',
  'execute-tasks': 'built',
  'verify-work': 'proven',
};
const CARRY_ON = 'Carry on in this turn: run the-loop advance, and do what it says.';

function choiceOf(typed: Typed): SelectOptions {
  return optionsOf(COMMANDS.select, typed);
}

/** The same choice, for a terminal. */
function selectCommand(id: string, { flags }: Typed): string {
  const words = Object.entries(SELECT).flatMap(([flag, kind]) =>
    isSwitch(kind) ? (flags.has(flag) ? flag : []) : (flags.get(flag) ?? []).flatMap((value) => [flag, value]),
  );
  return commandLine(['the-loop', 'select', id, ...words]);
}

function forAgent(call: Call, action: Action): string {
  return actionText(onceInContext(call, action), PLAIN);
}

function messageOf({ flags, text }: Typed): string {
  return [...Object.keys(MESSAGE).flatMap((flag) => flags.get(flag) ?? []), text].join(' ').trim();
}

/** Reads the argument of a command that takes only prose, which may therefore start with any flag. */
function proseOf(line: string): string {
  return messageOf(parseTyped(line, MESSAGE, { mayOpen: () => true }));
}

/** Whether a title may start with this flag. `--quick fix it` is a mistake for `--lane quick`, and not a title. */
function mayOpenTitle(flag: string): boolean {
  return ![...Object.keys(WORK_ITEM.lanes), ...NAMES, 'repository'].includes(flag.slice(2));
}

/** The decision stands whatever becomes of the next action, which the agent can also ask for itself. */
function nextFor(call: Call): Promise<string> {
  return advance(call).then(
    (action) => `Carry on in this turn, with this action:\n\n${forAgent(call, action)}`,
    () => CARRY_ON,
  );
}

async function carryOn(call: Call, decided: Decided, typed?: Typed): Promise<Outcome> {
  return {
    told: decisionText(decided, PLAIN, false) + (typed ? spokenNote(typed, decided) : ''),
    next: await nextFor(call),
  };
}

async function workOn(call: Call, line: string): Promise<Outcome> {
  if (line.trim()) initIfEmpty(call.cwd);
  const workspace = openLeniently(findCheckout(call.cwd));
  const isName = (word: string): boolean => isItemId(workspace, word) || Boolean(port('tracker').parseReference(word));
  const typed = parseTyped(line, { ...START, ...SELECT }, { names: NAMES, mayOpen: mayOpenTitle, isName });
  const { flags, text } = typed;
  const options: StartOptions = optionsOf(COMMANDS.start, typed);
  const { root } = workspace;
  if (!text && !options.id && !readActiveId(activeWorkspace(workspace))) {
    return {
      told: `No item is active. ${offerOpenItems(root) ?? ''}`.trim(),
      next: 'If this conversation says what to work on, run the-loop start with a short title. Otherwise ask.',
    };
  }
  if (flags.has('--draft'))
    return { told: 'Opened a draft.', next: actionText(startDraft(call, text, options), PLAIN) };
  const choice = Object.keys(SELECT).some((flag) => flags.has(flag)) ? choiceOf(typed) : undefined;
  const decidesElsewhere = port('host').howToDecide?.();
  if (choice) assertChoice(choice);
  if (choice && !decidesElsewhere) personBehind(call, root, 'select');
  if (call.session) forgetGuidance(root, call.session);
  const opened = await startAny(call, text, options);
  const note = spokenNote(typed, opened);
  if (!choice) return { told: openedText(opened) + note, next: forAgent(call, opened) };
  if (decidesElsewhere)
    return {
      told: `${openedText(opened)} To choose its lane, run: ${selectCommand(opened.workItem, typed)}\n${decidesElsewhere}${note}`,
      next: 'Give the person that command, and end your turn. Afterwards, run the-loop advance.',
    };
  const onItem = { ...call, id: opened.workItem };
  const decided = await select(onItem, choice);
  const action = await advance(onItem);
  const findings = [
    ...opened.findings.filter(({ code }) => /^(setup-due|work-saved|followed)$/.test(code)),
    ...action.findings,
  ];
  return {
    told: `${openedText(opened)} ${decided.summary}${note}`,
    next: forAgent(call, { ...action, findings, remarks: opened.remarks }),
  };
}

async function shipWork(call: Call, line: string): Promise<Outcome> {
  const typed = parseTyped(line, kindsOf(COMMANDS.ship), { mayOpen: mayOpenTitle });
  if (call.session) forgetGuidance(findCheckout(call.cwd).root, call.session);
  const opened = await ship(call, typed.text, optionsOf(COMMANDS.ship, typed));
  return { told: shippedText(opened), next: forAgent(call, opened) };
}

async function confirmPlan(call: Call): Promise<Outcome> {
  const opened = await confirmSplit(call);
  return { told: confirmedText(opened), next: forAgent(call, opened) };
}

async function contribute(call: Call, line: string): Promise<Outcome> {
  const [, thread = '', text = ''] = /^\s*(\S*)(.*)$/s.exec(line) ?? [];
  const opened = await contributeTo(call, thread, readStatement(text));
  return { told: openedText(opened), next: actionText(opened, PLAIN) };
}

async function setSandbox(call: Call, line: string): Promise<Outcome> {
  return { told: sandboxText(await sandbox(call, line.trim())) };
}

/** The commands that are for no item yet. */
const OPENINGS: Record<string, (call: Call, line: string) => Promise<Outcome>> = {
  'work-on': workOn,
  ship: shipWork,
  'contribute-to': contribute,
  sandbox: setSandbox,
};

async function stop(verb: 'pause' | 'abandon', call: Call, line: string): Promise<Outcome> {
  return { told: decisionText(await halt(call, verb, proseOf(line)), PLAIN, true) };
}

const DECISIONS: Record<
  string,
  (call: Call, line: string, taken?: ReturnType<typeof takeComments>) => Promise<Outcome>
> = {
  async select(call, line) {
    const typed = parseTyped(line, SELECT, { names: NAMES, isName: (word) => Object.hasOwn(WORK_ITEM.lanes, word) });
    const choice = choiceOf(typed);
    return carryOn(call, await select(call, { ...choice, lane: choice.lane ?? (typed.text || undefined) }), typed);
  },
  async approve(call, line) {
    const typed = parseTyped(line, APPROVE);
    const options = { ...optionsOf(COMMANDS.approve, typed), message: messageOf(typed) };
    const decided = await approve(call, options);
    // Where the landing is refused, the agent's own `land` says why.
    const landing =
      typed.flags.has('--land') && (await landIfDue({ ...call, id: decided.workItem }).catch(() => undefined));
    if (!landing || !landing.landed) return carryOn(call, decided, typed);
    return {
      told: `${decisionText(decided, PLAIN, false)}\n${landing.summary}`,
      next: 'Say that it has landed, and stop.',
    };
  },
  'request-changes': async (call, line, taken) =>
    carryOn(call, await requestChanges(call, blocks(taken?.message, proseOf(line)), taken?.comments)),
  async waive(call, line) {
    const [, before, rest = line] = /^\s*--row[ =](\S+)(.*)$/s.exec(line) ?? [];
    const [, words = rest, after] = (!before && /^(.*)\s--row[ =]([A-Za-z]+\d\S*|regression)\s*$/s.exec(line)) || [];
    return carryOn(call, await waive(call, proseOf(words), before ?? after));
  },
  async land(call, line) {
    if (!/^\s*(--(no-)?squash\s*)?($|(-m|--message)[\s=])/.test(line))
      throw misuse(
        `"${line.trim()}" names no item.`,
        'Type /the-loop:land by itself, with the id of an item, with --squash, or with -m and a commit message.',
      );
    const typed = parseTyped(line, LAND, { mayOpen: () => true });
    const options = { ...optionsOf(COMMANDS.land, typed), message: messageOf(typed) || undefined };
    const { landed, plan, summary } = await land(call, options);
    return {
      told: [...(landed ? plan : []).map((step) => step.replace(/^(?!Note: )/, 'Done: ')), summary].join('\n'),
      next: landed ? undefined : await nextFor(call),
    };
  },
  pause: (call, line) => stop('pause', call, line),
  abandon: (call, line) => stop('abandon', call, line),
};

/**
 * Handles a slash command that a person typed, the only way that a decision arrives from Claude Code. The model cannot
 * cause this event for a plugin's typed-only command. A refusal blocks the prompt, so that the person reads it and no
 * model call is spent.
 */
export async function typedCommand(payload: Payload): Promise<Answer> {
  const { cwd, session_id: session, prompt_id: prompt, command_name: name = '', command_args: line = '' } = payload;
  const verb = name.replace(/^the-loop:/, '');
  if ((payload.command_source ?? 'plugin') !== 'plugin' || verb === name) return undefined;
  const call: Call = { cwd, session, route: 'typed', env: currentEnv() };
  const decision = Object.hasOwn(DECISIONS, verb) ? DECISIONS[verb] : undefined;
  // With anything else, `plan` is a request for the agent to split, and decides nothing.
  const isConfirming = verb === 'plan' && line.trim() === '--confirm';
  const opening = isConfirming ? confirmPlan : Object.hasOwn(OPENINGS, verb) ? OPENINGS[verb] : undefined;
  try {
    const isHalt = verb === 'pause' || verb === 'abandon';
    const reading = { answers: !isHalt, kinds: FLAGS_OF[verb] ?? MESSAGE, names: NAMES };
    // The command's name comes twice where it was typed and the page's whole command was pasted after it.
    // A comment's text may hold anything, so it is taken out before the line is searched for an id and for flags.
    const taken =
      verb === 'request-changes' ? takeComments(line.replace(/^\s*\/the-loop:request-changes\s/, '')) : undefined;
    const outcome = await (opening
      ? opening(call, line)
      : decision?.(...resolveTypedTarget(call, taken?.rest ?? line, reading), taken));
    const target = DRIVES[isConfirming ? 'work-on' : verb];
    if (session && prompt && target) unlessUnreadable(() => beginTurn(cwd, session, prompt, target));
    if (!outcome) return undefined;
    const told = `the-loop: ${outcome.told}`;
    return { systemMessage: told, ...context('UserPromptExpansion', blocks(told, outcome.next)) };
  } catch (thrown) {
    return { decision: 'block', reason: `the-loop: ${explain(thrown)}` };
  }
}
