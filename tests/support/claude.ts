import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { TestContext } from 'node:test';
import type { Repo } from '../../helper/scripts/demo/scratch.ts';
import { startModel, textOf, type Call, type Script } from './model.ts';

export { bash, call, edit, read, reviewer, subagent, write } from './model.ts';

/** Resolving from the wrapper package finds its platform package under pnpm's layout and npm's alike. */
function findBinary() {
  const wrapper = createRequire(import.meta.url).resolve('@anthropic-ai/claude-code/package.json');
  const { platform, arch } = process;
  const isMusl = platform === 'linux' && !(process.report.getReport() as Report).header.glibcVersionRuntime;
  const name = `@anthropic-ai/claude-code-${platform}-${arch}${isMusl ? '-musl' : ''}`;
  const folder = dirname(createRequire(wrapper).resolve(`${name}/package.json`));
  return join(folder, platform === 'win32' ? 'claude.exe' : 'claude');
}
type Report = { header: { glibcVersionRuntime?: string } };

/** The project's own copy of Claude Code, unless the binary of another version is named, to try that one. */
export const CLAUDE = process.env.THE_LOOP_TEST_CLAUDE || findBinary();

function hostEnv(repo: Repo) {
  return {
    CLAUDE_CONFIG_DIR: join(repo.env.HOME!, '.claude'),
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
  };
}

function apiEnv(url: string) {
  return { ANTHROPIC_API_KEY: 'made-up', ANTHROPIC_BASE_URL: url, ENABLE_TOOL_SEARCH: 'false' };
}

/** Runs a command that needs no model, such as `plugin validate`, in the repository's fresh home. It must succeed. */
export function claude(repo: Repo, ...args: string[]) {
  return repo.with({ env: hostEnv(repo) }).must(CLAUDE, args);
}

/** The repository, with the project's Claude Code first on the PATH and a scripted model behind it. */
export async function withModel(t: TestContext, local: Repo) {
  const model = await startModel();
  t.after(() => model.close());
  const PATH = `${dirname(CLAUDE)}${delimiter}${local.env.PATH}`;
  const env = { ...hostEnv(local), ...apiEnv(model.url), PATH, CLAUDE_CODE_MAX_RETRIES: '0' };
  return { model, repo: local.with({ env }) };
}

/** A program that runs while this process goes on serving the model. */
export function launch(repo: Repo, program: string, args: string[]) {
  const child = spawn(program, args, { cwd: repo.cwd, env: repo.env, timeout: 200_000 });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (output[name] += chunk));
  return { child, output, ended: once(child, 'close').then(([status]) => ({ status, ...output })) };
}

interface Options {
  /** The plugin's folder, or `false` to load only what is installed in the repository's home. */
  plugin?: string | false;
  mode?: string;
  /** The person's answer to a permission prompt. By default they agree, so only the guard can refuse. */
  permit?: (call: Call) => boolean;
}

/** Opens a headless session in the repository, against a scripted model. It ends with the test. */
export async function openSession(t: TestContext, repo: Repo, options: Options = {}) {
  const { plugin = repo.plugin, mode = 'acceptEdits', permit = () => true } = options;
  const model = await startModel();
  const args = ['-p', '--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose'];
  args.push('--permission-mode', mode, '--permission-prompt-tool', 'stdio');
  if (plugin) args.push('--plugin-dir', plugin);
  const child = spawn(CLAUDE, args, {
    cwd: repo.cwd,
    env: { ...repo.env, ...hostEnv(repo), ...apiEnv(model.url) },
    timeout: 240_000,
  });
  const exited = once(child, 'exit');
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const send = (message: object) => child.stdin.write(`${JSON.stringify(message)}\n`);
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  t.after(async () => {
    child.stdin.end();
    await exited;
    model.close();
  });

  function answerPrompt({ request_id, request }) {
    const prompt = { tool: request.tool_name, input: request.input };
    const response = permit(prompt)
      ? { behavior: 'allow', updatedInput: request.input }
      : { behavior: 'deny', message: 'The person said no.' };
    send({ type: 'control_response', response: { subtype: 'success', request_id, response } });
    return prompt;
  }

  /** One turn: the person types `text`, and the model plays `script`. */
  async function type(text: string, script: Script = []) {
    const { results, requests, errors } = model.play(script);
    const events = [];
    const prompts: Call[] = [];
    send({ type: 'user', message: { role: 'user', content: text } });
    while (events.at(-1)?.type !== 'result') {
      const line = await lines.next();
      if (line.done) throw new Error(`Claude Code ended during "${text}":\n${stderr}`);
      const event = JSON.parse(line.value);
      if (event.type === 'control_request') prompts.push(answerPrompt(event));
      events.push(event);
    }
    if (errors.length > 0) throw errors[0];
    return {
      /** Each tool call's outcome, in the order in which they ended. */
      results,
      /** The calls that the person was asked to permit. */
      prompts,
      requests,
      /** The whole conversation as the model last saw it, hook notes included. */
      sent: (requests.at(-1)?.messages ?? []).map(({ content }) => textOf(content)).join('\n'),
      /** Claude Code's own output lines. */
      events,
    };
  }

  return { type };
}
