import { warning, type Finding } from '../../../core/documents/finding.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { list, oneLine } from '../../../core/text/words.ts';
import { missingHooks } from '../../../repo/git/worktrees.ts';
import type { Call } from '../../../repo/store/locate.ts';
import { findConfigFile } from '../../../repo/store/workspace.ts';
import { DEFAULT_SECONDS, untilInterrupted } from '../../../testing/running/interrupt.ts';
import { plainOutput } from '../../../testing/running/log.ts';
import { runCommand } from '../../../testing/running/run-command.ts';

const LINES_SHOWN = 8;

/** Runs the config's `setup` in a new worktree. A hook runs no command of the project, so there the agent is asked to. */
export async function setUpWorktree(
  call: Call,
  { root, config: { setup, proveTimeout } }: Workspace,
  worktree: string,
  say: (line: string) => void = () => {},
): Promise<Finding[]> {
  if (!setup) return [];
  const at = { file: findConfigFile(root) ?? '.', line: 1 };
  const fix = `Before anything else, run this in ${worktree}: ${setup}`;
  if (call.route === 'typed') return [warning('setup-due', at, 'The new worktree is not set up yet.', fix)];
  say(`Setting the worktree up: ${oneLine(setup)}`);
  const { exit, output, release } = await untilInterrupted((signal) =>
    runCommand(worktree, setup, {
      env: call.env,
      seconds: proveTimeout ?? DEFAULT_SECONDS,
      signal,
      onHeartbeat: (seconds) => say(`Setting up for ${seconds.toFixed(0)} s`),
    }),
  );
  await release();
  const last = plainOutput(output).trimEnd().split('\n').slice(-LINES_SHOWN).join('\n');
  return exit === 0 ? [] : [warning('setup-failed', at, `The setup command ended with exit ${exit}.\n${last}`, fix)];
}

/** Names the hooks that would silently not run on a commit in this worktree. */
export function warnOfMissingHooks(worktree: string): Finding[] {
  const missing = missingHooks(worktree);
  const [file] = missing;
  if (!file) return [];
  const message = `The worktree does not have ${list(missing, 5)}, so its commits are not checked by that.`;
  const fix = `Tell the person. They can commit the hooks, copy them to ${worktree}, or make core.hooksPath absolute.`;
  return [warning('hooks-missing', { file, line: 1 }, message, fix)];
}
