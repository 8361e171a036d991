// The project's own copies of Codex and Copilot, in a repository's fresh home, against a scripted model.
import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Repo } from '../../helper/scripts/demo/scratch.ts';
import { launch } from './claude.ts';
import { startOpenAiModel, type Call, type Move } from './openai-model.ts';

const folderOf = (name: string) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

interface Options {
  /** For Codex: whether the plugin's hooks are trusted, and the model, which decides what tools there are. */
  trusted?: boolean;
  model?: string;
  /** For Copilot: whether the model edits by patches. */
  patches?: boolean;
}

function makeHost(program: string, setUp: (repo: Repo) => Repo, install: string, run) {
  const start = (repo: Repo, ...args: string[]) => setUp(repo).must(process.execPath, [program, ...args]);
  return {
    install(repo: Repo, plugin: string) {
      start(repo, 'plugin', 'marketplace', 'add', plugin);
      start(repo, 'plugin', install, 'the-loop@the-loop');
    },
    /** One headless session: the person types `prompt`, and the model plays `script`. */
    async type(repo: Repo, prompt: string, script: Move[] = [], options: Options = {}) {
      const model = await startOpenAiModel(script);
      const { env, args } = run(model.url, prompt, options);
      const { child, ended } = launch(setUp(repo).with({ env }), process.execPath, [program, ...args]);
      child.stdin.end();
      const { status, stdout, stderr } = await ended;
      model.close();
      if (model.played.errors.length > 0) throw model.played.errors[0];
      return { ...model.played, status, shown: stdout + stderr };
    },
  };
}

const patchAdding = (path: string, text: string) =>
  `*** Begin Patch\n*** Add File: ${path}\n${text.trimEnd().replace(/^/gm, '+')}\n*** End Patch\n`;

export const codex = {
  name: 'Codex',
  sigil: '$',
  shell: (cmd: string): Call => ({ tool: 'exec_command', input: { cmd, login: false, yield_time_ms: 30_000 } }),
  write: (path: string, text: string): Call => ({ tool: 'apply_patch', input: patchAdding(path, text) }),
  ...makeHost(
    join(folderOf('@openai/codex'), 'bin', 'codex.js'),
    (repo) => {
      const CODEX_HOME = join(repo.env.HOME!, '.codex');
      mkdirSync(CODEX_HOME, { recursive: true });
      return repo.with({ env: { CODEX_HOME } });
    },
    'add',
    (url: string, prompt: string, { trusted = true, model = 'gpt-5.5' }: Options) => {
      const settings = [
        `model="${model}"`,
        'model_provider="scripted"',
        `model_providers.scripted={name="scripted",base_url="${url}",wire_api="responses",env_key="MADE_UP_KEY"}`,
        'analytics.enabled=false',
        'check_for_update_on_startup=false',
      ];
      const flags = [
        ...settings.flatMap((each) => ['-c', each]),
        ...(trusted ? ['--dangerously-bypass-hook-trust'] : []),
      ];
      return { env: { MADE_UP_KEY: 'made-up' }, args: ['exec', '-s', 'workspace-write', ...flags, prompt] };
    },
  ),
};

export const copilot = {
  name: 'Copilot',
  sigil: '/',
  shell: (command: string): Call => ({ tool: 'bash', input: { command, description: 'Scripted', initial_wait: 120 } }),
  write: (path: string, file_text: string): Call => ({ tool: 'create', input: { path, file_text } }),
  ...makeHost(
    join(folderOf('@github/copilot'), 'npm-loader.js'),
    (repo) => repo.with({ env: { COPILOT_OFFLINE: 'true', COPILOT_AUTO_UPDATE: 'false' } }),
    'install',
    (url: string, prompt: string, { patches }: Options) => ({
      env: {
        COPILOT_PROVIDER_BASE_URL: url,
        COPILOT_PROVIDER_API_KEY: 'made-up',
        ...(patches
          ? { COPILOT_MODEL: 'gpt-5.4', COPILOT_PROVIDER_WIRE_API: 'responses' }
          : { COPILOT_MODEL: 'gpt-4.1' }),
      },
      args: ['-p', prompt, '--allow-all-tools', '--allow-all-paths'],
    }),
  ),
};
