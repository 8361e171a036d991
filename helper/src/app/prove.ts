import { misuse } from '../core/failure.ts';
import { advance } from '../features/item/advance/advance.ts';
import { onceInContext } from '../features/item/advance/guidance.ts';
import { actionText } from '../features/item/advance/text.ts';
import { land } from '../features/landing/land.ts';
import type { ProveOptions } from '../features/proof/prove.ts';
import { proofText } from '../features/proof/text.ts';
import { port } from '../repo/ports.ts';
import type { Call } from '../repo/store/locate.ts';
import { sessionName } from '../repo/store/person.ts';
import { readSession, TERMINAL } from '../repo/store/run/sessions.ts';
import { findCheckout } from '../repo/store/workspace.ts';
import { styleOf, type Style } from '../terminal/style.ts';
import { currentVerbRun, print, printNote } from '../terminal/verb.ts';

interface AfterProof {
  land?: boolean;
  commitMessage?: string;
}

function isOnlyProof(call: Call): boolean {
  return readSession(findCheckout(call.cwd).root, sessionName(call)).turn?.target === 'proven';
}

/**
 * What follows a proof that passed: the next action, which saves the agent a call of `advance`. With `land`, a
 * landing that a person has authorized and that is all there is left to do is carried out.
 */
async function afterProof(call: Call, style: Style, { land: mayLand, commitMessage }: AfterProof): Promise<string> {
  const action = await advance(call, { through: isOnlyProof(call) ? 'proven' : undefined, commitMessage });
  if (mayLand && action.command === 'the-loop land') return (await land(call, { onProgress: printNote })).summary;
  return actionText(onceInContext(call, action), style);
}

/** The verb `prove`. JSON is the proof alone, and changes nothing else. */
export async function proveAndGoOn(given: Call, options: ProveOptions & AfterProof, operands: string[]): Promise<void> {
  // Commander drops the `--`, and with it the line between the id and the command.
  const { argv, io, isJson } = currentVerbRun();
  const command = argv.includes('--') ? argv.slice(argv.indexOf('--') + 1) : [];
  const [id, ...extra] = operands.slice(0, operands.length - command.length);
  if (extra.length > 0 || (options.red && id && !options.row && command.length === 0))
    throw misuse('A command goes after --.', 'Run: the-loop prove --red -- COMMAND');
  const call = { ...given, id };
  const { prove } = await import('../features/proof/prove.ts');
  // An unattended run gives each step a session of its own.
  const isInSession = sessionName(call) !== TERMINAL && !call.env.THE_LOOP_STEP && !isOnlyProof(call);
  const pausesForReviewers = !isJson && isInSession && Boolean(port('host').reviewerAgent('correctness'));
  const proof = await prove(call, { ...options, command, pausesForReviewers, onProgress: printNote });
  print(proof, proofText, proof.ok);
  if (!proof.ok || (isJson && !options.land && options.commitMessage === undefined)) return;
  const next = await afterProof(call, styleOf(io.stdout, call.env), options);
  (isJson ? io.stderr : io.stdout).write(`\n${next}\n`);
}
