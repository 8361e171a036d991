import { inSingleQuotes } from '../../core/text/words.ts';

/** The variable through which a watch tells the preload what to do. */
const ORDER = 'THE_LOOP_TEST_WATCH';

export interface Order {
  /** Where each start of a runner writes its own file. */
  folder: string;
  inCopy: boolean;
  /** Variable -> the text that the watch added to it. */
  added: Record<string, string>;
}

export function orderIn(env: NodeJS.ProcessEnv): Order | undefined {
  try {
    const order = JSON.parse(env[ORDER] ?? 'null') as Order | null;
    return order?.added ? order : undefined;
  } catch {
    return undefined;
  }
}

/** Takes a watch's additions out of an environment, in place. */
export function removeAdditions(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  for (const [name, text] of Object.entries(orderIn(env)?.added ?? {})) {
    const rest = env[name]?.replace(text, '').trim();
    if (rest) env[name] = rest;
    else delete env[name];
  }
  delete env[ORDER];
  return env;
}

/** The additions come first, so that the person's own options win. */
export function withAdditions(env: NodeJS.ProcessEnv, order: Order): NodeJS.ProcessEnv {
  const added = Object.entries(order.added).filter(([, text]) => text);
  return {
    ...env,
    ...Object.fromEntries(added.map(([name, text]) => [name, `${text} ${env[name] ?? ''}`.trim()])),
    [ORDER]: JSON.stringify({ ...order, added: Object.fromEntries(added) }),
  };
}

/** A POSIX command that sets NODE_OPTIONS anew, as jest's guide to ES modules advises, would drop the preload. */
export function keepingPreload(command: string, preload: string | undefined): string {
  if (!preload || process.platform === 'win32' || /\$\{?NODE_OPTIONS/.test(command)) return command;
  // Inside quotes the assignment is only text, so quoted parts are matched too, and left as they are.
  return command.replace(/'[^']*'|"[^"]*"|(?<![^\s;&|(])NODE_OPTIONS=/g, (found) =>
    found.startsWith('NODE') ? `${found}${inSingleQuotes(`${preload} `)}` : found,
  );
}

/** Stands in for `--test` where Node runs one test file by itself. It changes nothing, and tells the preload to watch. */
export const LONE_TEST_FILE = '--conditions=the-loop-lone-test-file';
