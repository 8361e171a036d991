import { join } from 'node:path';
import type { Host } from '../../core/ports/host.ts';
import { code } from '../../core/text/markdown.ts';
import { PLUGIN_ROOT } from '../../repo/files/plugin.ts';
import { commandLine } from '../../repo/processes/command-line.ts';
import { homeFolder } from '../../repo/processes/invocation.ts';
import { claudeCode } from '../claude-code/host.ts';
import { codexSandbox, examineCodex, examineCopilot } from './session-faults.ts';

// Codex CLI and GitHub Copilot CLI install Claude's plugins and speak its hook protocol, each with an accent.

export type HostId = 'codex' | 'copilot';

/** Neither host can prove that a person typed one of these, so they are spelled as in a terminal. */
const DECISIONS = /^(select|approve|request-changes|waive|land|pause|abandon|contribute-to|sandbox|plan --confirm)$/;

/** The host whose agent started a process with these variables. */
export function hostAround(env: NodeJS.ProcessEnv): HostId | undefined {
  if (env.CODEX_THREAD_ID || env.CODEX_SESSION_ID) return 'codex';
  return env.COPILOT_CLI || env.COPILOT_AGENT_SESSION_ID ? 'copilot' : undefined;
}

function howToDecide(): string {
  const cli = commandLine(['node', join(PLUGIN_ROOT, 'helper', 'dist', 'cli.cjs')]);
  return `Run a decision in a terminal of your own, in this repository. For approve and request-changes, your words go after -m. If the-loop is not on your PATH, write this in its place: ${code(cli)}`;
}

function makeHost(name: string, sigil: string, own: Partial<Host>): Host {
  const spell = (command: string): string =>
    DECISIONS.test(command) ? `the-loop ${command}` : `${sigil}the-loop:${command}`;
  return {
    ...claudeCode,
    name,
    spell,
    respell: (prompt) => prompt.replace(/\/the-loop:(plan --confirm|[a-z-]+)/g, (_, command: string) => spell(command)),
    howToDecide,
    reviewerAgent: () => undefined,
    isAgentShell: (env) => hostAround(env) !== undefined || claudeCode.isAgentShell(env),
    hasArtifacts: undefined,
    isNote: () => false,
    ...own,
  };
}

export const OTHER_HOSTS: Record<HostId, Host> = {
  codex: makeHost('Codex', '$', {
    sessionId: (env) => env.CODEX_SESSION_ID ?? env.CODEX_THREAD_ID,
    sandboxOf: (env) => (hostAround(env) === 'codex' ? codexSandbox(env) : undefined),
    examineSession: (env, gitDir) => examineCodex(env, gitDir, hostAround(env) === 'codex'),
  }),
  copilot: makeHost('Copilot', '/', {
    sessionId: (env) => env.COPILOT_AGENT_SESSION_ID,
    examineSession: (env) => examineCopilot(env, hostAround(env) === 'copilot'),
    settingsPaths: (folders, env) => [
      ...claudeCode.settingsPaths(folders, env),
      ...['settings.json', 'settings.local.json'].flatMap((name) =>
        folders.map((at) => join(at, '.github', 'copilot', name)),
      ),
      ...['settings.json', 'config.json'].map((name) =>
        join(env.COPILOT_HOME || join(homeFolder(env), '.copilot'), name),
      ),
    ],
  }),
};
