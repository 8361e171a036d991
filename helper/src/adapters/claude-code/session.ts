import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import { createInterface } from 'node:readline';
import type { SessionEnd, SessionRequest } from '../../core/ports/host.ts';
import { oneLine } from '../../core/text/words.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { PLUGIN_ROOT } from '../../repo/files/plugin.ts';
import { endTree } from '../../repo/processes/process-tree.ts';

/** The longest delay that a timer takes. */
const LONGEST_MS = 2 ** 31 - 1;

/**
 * The shell timeouts for an unattended session. Claude Code moves a slow command to the background, and stops it there
 * after ten minutes or soon after the turn. So any session may ask to wait as long as the run lasts, and one that runs
 * the proof does so by default, since `prove` has its own limit for each command. In other steps the short defaults
 * stay, so that a forgotten server cannot use up the run.
 */
function shellTimeoutEnv(maxMinutes: number, isProving: boolean): NodeJS.ProcessEnv {
  const ms = String(Math.min(Math.ceil(Math.max(maxMinutes, 10) * 60_000), LONGEST_MS));
  const unasked = {
    BASH_DEFAULT_TIMEOUT_MS: ms,
    BASH_DEFAULT_BACKGROUND_TIMEOUT_MS: ms,
    CLAUDE_CODE_PRINT_BG_WAIT_CEILING_MS: ms,
  };
  return { BASH_MAX_TIMEOUT_MS: ms, ...(isProving && unasked) };
}

/** The parts of the host's stream that are read. */
interface Event {
  type?: string;
  subtype?: string;
  plugins?: { name: string }[];
  message?: { content?: { type: string; name?: string; input?: Record<string, unknown> }[] };
  rate_limit_info?: { status?: string; resetsAt?: number };
  is_error?: boolean;
  result?: string;
  api_error_status?: number;
  total_cost_usd?: number;
  permission_denials?: { tool_name: string; tool_input?: Record<string, unknown> }[];
}

const LIMITED = /rate.?limit|usage limit|hit your .*limit|overloaded|\b(429|529)\b/i;

function callText(tool = '', input: Record<string, unknown> = {}, cwd = ''): string {
  const subject = [input.command, input.file_path, input.description].find((each) => typeof each === 'string');
  return oneLine(`${tool} ${subject?.replace(cwd && cwd + sep, '') ?? ''}`).slice(0, 120);
}

function endOf(result: Event | undefined, resetsAt: number, stderr: string): SessionEnd {
  const {
    is_error: failed,
    result: words,
    subtype,
    api_error_status: status,
    permission_denials: denials,
  } = result ?? {};
  const said = result ? failed && (words ?? subtype) : stderr || 'it ended with no result';
  const failure = said ? oneLine(said).slice(0, 300) : undefined;
  return {
    cost: result?.total_cost_usd ?? 0,
    denied: (denials ?? []).map(({ tool_name: tool, tool_input: input }) => callText(tool, input)),
    failure,
    limitedUntil: failure && LIMITED.test(`${status} ${failure}`) ? resetsAt * 1000 : undefined,
  };
}

function flagsFor({ cwd, home, folders, maxCost, model, permissionMode, allowedTools = [] }: SessionRequest): string[] {
  // A worktree lacks the person's uncommitted settings.
  const local = join(home, '.claude', 'settings.local.json');
  return [
    ['-p', '--output-format', 'stream-json', '--verbose', '--plugin-dir', PLUGIN_ROOT],
    ['--max-budget-usd', maxCost.toFixed(2)],
    model ? [`--model=${model}`] : [],
    permissionMode ? ['--permission-mode', permissionMode] : [],
    cwd !== home && existsSync(local) ? ['--settings', local] : [],
    allowedTools.map((rule) => `--allowedTools=${rule}`),
    folders.map((folder) => `--add-dir=${folder}`),
  ].flat();
}

/** Runs one fresh headless Claude Code. The prompt goes to stdin, so that none of it is read as an argument. */
export async function runSession(program: string, request: SessionRequest): Promise<SessionEnd> {
  const { cwd, prompt, signal, onStart, onProgress } = request;
  const env = { ...request.env, ...shellTimeoutEnv(request.maxMinutes, request.isProving) };
  const child = spawn(program, flagsFor(request), { cwd, env, windowsHide: true });
  let [stderr, resetsAt] = ['', 0];
  let result: Event | undefined;
  let ending: Promise<void> | undefined;
  const end = (): void => void (ending ??= child.pid && child.exitCode === null ? endTree(child.pid, true) : undefined);
  const closed = new Promise((resolve) => child.on('close', resolve));
  child.on('error', ({ message }) => (stderr = message));
  child.stderr.on('data', (chunk: Buffer) => (stderr = (stderr + chunk.toString()).slice(-1000)));
  child.stdin.on('error', () => {}).end(prompt);
  signal.addEventListener('abort', end);
  if (child.pid) onStart(child.pid);
  for await (const line of createInterface({ input: child.stdout })) {
    const event = unlessUnreadable(() => JSON.parse(line) as Event | null) ?? {};
    if (event.subtype === 'init' && event.plugins?.every(({ name }) => name !== 'the-loop')) {
      result = { is_error: true, result: 'the plugin was not loaded, so there would be no guard' };
      end();
    }
    // A command that ends in the background starts another turn, whose result brings the cost up to date.
    if (event.type === 'result')
      result = {
        ...(result ?? event),
        total_cost_usd: Math.max(result?.total_cost_usd ?? 0, event.total_cost_usd ?? 0),
      };
    if (event.rate_limit_info?.status === 'rejected') resetsAt = event.rate_limit_info.resetsAt ?? 0;
    for (const { type, name, input } of event.type === 'assistant' ? (event.message?.content ?? []) : [])
      if (type === 'tool_use') onProgress(callText(name, input, cwd));
  }
  await closed;
  await ending;
  signal.removeEventListener('abort', end);
  return endOf(result, resetsAt, stderr);
}
