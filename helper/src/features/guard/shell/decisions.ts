import { commandNamed, COMMANDS } from '../../../core/commands.ts';
import { slashFor } from '../../../core/ports/spelling.ts';
import { readReply } from '../../../core/process/record/replies.ts';
import { port, slash } from '../../../repo/ports.ts';
import { deny } from '../refusals.ts';
import { itemOf, type ActiveGuardState, type Permission } from '../state.ts';
import { baseName, textFrom, type Disk, type ShellCall } from './call.ts';
import { readOptions } from './options.ts';
import { launched, ownCall, verbOf } from './own-cli.ts';

/** A call that would make a person's decision, and what the person should do instead. */
export interface AttemptedDecision {
  what: string;
  instead: string;
  /** The command that ends `instead`, to be shown with its item. */
  command?: string;
  isLand?: boolean;
  /** It decides only if one of these comments answers a gate. */
  comments?: string[];
}

function byOwnCli(call: ShellCall): AttemptedDecision | undefined {
  const own = ownCall(call);
  if (!own || own.has('h help')) return undefined;
  const { name, command, decides } = verbOf(own);
  const what = `the-loop ${name}`;
  if (!decides) return undefined;
  if (command?.decides === 'always') return { what, instead: 'type', command: name, isLand: name === 'land' };
  if (command?.decides !== 'in a terminal') return { what, instead: `type ${slash(name)}` };
  return { what, instead: `run it${port('host').howToDecide ? '' : ' in their own terminal'}` };
}

function byNestedHost(call: ShellCall): AttemptedDecision | undefined {
  const [program = '', ...args] = launched(call);
  if (!port('host').isProgram(baseName(program))) return undefined;
  const firstWords = [...args, call.input].map((text) =>
    port('host').respell(text.trimStart().split(/\s/, 1)[0] ?? ''),
  );
  const deciding = Object.keys(COMMANDS).filter((name) => commandNamed(name)?.decides);
  // `work-on` takes the flags of `select`.
  const verb = [...deciding, 'work-on'].find((each) => firstWords.includes(slash(each)));
  return verb ? { what: slash(verb), instead: 'type it themselves' } : undefined;
}

export function byReview(): AttemptedDecision {
  return { what: 'A review that approves or requests changes', instead: 'give it, or type', command: 'approve' };
}

export function byMerge(): AttemptedDecision {
  return { what: 'Merging a pull request', instead: 'merge it, or type', command: 'land' };
}

export function byComment(bodies: string[]): AttemptedDecision | undefined {
  const instead = 'reply on GitHub, or type';
  return bodies.length > 0
    ? { what: 'A comment whose first line answers a gate', instead, command: 'approve', comments: bodies }
    : undefined;
}

function byApi(call: ShellCall, disk: Disk): AttemptedDecision | undefined {
  const { operands, values } = readOptions(call.args, {
    valued: 'X method f raw-field F field H header input q jq t template',
  });
  const endpoint = operands[1] ?? '';
  const method = values('X method')[0]?.toUpperCase();
  if (method === 'GET') return undefined;
  const sent = values('input').map((name) => textFrom(call, name, disk));
  const field = (name: string): string[] => [
    ...values('f raw-field F field')
      .filter((pair) => pair.startsWith(`${name}=`))
      .map((pair) => pair.slice(name.length + 1))
      .map((value) => (value.startsWith('@') ? textFrom(call, value.slice(1), disk) : value)),
    ...sent.flatMap((json) => stringIn(json, name)),
  ];
  if (method === 'PUT' && /pulls\/[^/]+\/merge(-async)?$/.test(endpoint)) return byMerge();
  if (endpoint === 'graphql') {
    const query = field('query').join('\n');
    if (/\b(mergePullRequest|enqueuePullRequest|enablePullRequestAutoMerge)\s*\(/.test(query)) return byMerge();
    if (/\bevent:\s*(APPROVE|REQUEST_CHANGES)\b/.test(query)) return byReview();
    return /\baddComment\s*\(/.test(query)
      ? byComment([...field('body'), /\bbody:\s*"([^"]*)"/.exec(query)?.[1] ?? ''])
      : undefined;
  }
  if (!/\/(comments|reviews)\b/.test(endpoint)) return undefined;
  return field('event').some((event) => /^(APPROVE|REQUEST_CHANGES)$/i.test(event))
    ? byReview()
    : byComment(field('body'));
}

function stringIn(json: string, name: string): string[] {
  try {
    const value = (JSON.parse(json) as Record<string, unknown>)[name];
    return typeof value === 'string' ? [value] : [];
  } catch {
    return [];
  }
}

function byGitHub(call: ShellCall, disk: Disk): AttemptedDecision | undefined {
  if (baseName(call.program) !== 'gh') return undefined;
  const valued = `R repo b body F body-file${call.args.includes('review') ? '' : ' c comment'}`;
  const { operands, has, values } = readOptions(call.args, { valued });
  const [noun = '', verb = ''] = operands;
  if (has('help')) return undefined;
  if (noun === 'api') return byApi(call, disk);
  if (noun !== 'pr' && noun !== 'issue') return undefined;
  if (verb === 'merge') return has('disable-auto') ? undefined : byMerge();
  if (verb === 'review' && has('a approve r request-changes')) return byReview();
  if (verb === 'close' || verb === 'reopen') return byComment(values('c comment'));
  if (verb !== 'comment' && verb !== 'review') return undefined;
  return byComment([...values('b body'), ...values('F body-file').map((name) => textFrom(call, name, disk))]);
}

export function decisionBy(call: ShellCall, disk: Disk): AttemptedDecision | undefined {
  return byOwnCli(call) ?? byNestedHost(call) ?? byGitHub(call, disk);
}

export function judgeDecision(
  { what, instead, command, isLand, comments }: AttemptedDecision,
  guardState: ActiveGuardState,
  from = 'your shell',
): Permission | undefined {
  const words = guardState.kind === 'item' ? guardState.words : undefined;
  if (comments?.every((body) => ['feedback', 'near-miss'].includes(readReply(body, words)))) return undefined;
  if (isLand && guardState.kind === 'item' && guardState.mayLand) return undefined;
  return deny(
    `${what} is a person's decision, so it is not taken from ${from}. Nothing was recorded.`,
    `Next: say what you recommend and end your turn, so that the person can ${instead}${command ? ` ${slashFor({ ...itemOf(guardState), slash }, command)}` : ''}${port('host').howToDecide ? ' in their own terminal' : ''}.`,
  );
}
