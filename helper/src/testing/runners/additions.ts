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

export const REPORT_PREFIX = 'junit-';

const END = String.raw`(?![^\s;&|)"'])`;
/** The runners that take no variable, with the flags that make them name every test. `REPORT` stands for a file. */
const REPORT_FLAGS: [runner: string, flags: string, unless: RegExp][] = [
  // `discover` must stay the first argument, and -v must come before the names of tests.
  [String.raw`(?<= )-m +unittest(?: +discover)?`, '-v', / -v\b/],
  [String.raw`\b(?:manage\.py|django-admin|-m django) test`, '-v 2', / (?:-v|--verbosity)/],
  // After a failure cargo would leave out the later test programs, whose tests would then seem to be missing.
  [String.raw`(?<![\w-])cargo(?: \+[\w.-]+)? test`, '--no-fail-fast', /--no-fail-fast/],
  [String.raw`(?<![\w.-])phpunit`, '--log-junit REPORT', /--log-junit/],
  [String.raw`(?<![\w.-])ctest`, '--output-junit REPORT', /--output-junit/],
  [String.raw`(?<![\w.-])bun test`, '--reporter=junit --reporter-outfile=REPORT', /--reporter/],
  [String.raw`(?<![\w.-])deno test`, '--junit-path=REPORT', /--junit-path/],
];

/** The command with those flags. Each runner in it writes a file of its own into `folder`. */
export function withReportFlags(command: string, folder: string): string {
  const report = (): string =>
    JSON.stringify(`${folder.replaceAll('\\', '/')}/${REPORT_PREFIX}${Math.random().toString(36).slice(2)}.xml`);
  return REPORT_FLAGS.filter(([, , unless]) => !unless.test(command)).reduce(
    (text, [runner, flags]) =>
      text.replace(new RegExp(runner + END, 'g'), (found) => `${found} ${flags.replace('REPORT', report)}`),
    command,
  );
}
