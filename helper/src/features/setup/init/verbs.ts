import { Option, type Command } from 'commander';
import { port, slash } from '../../../core/ports/wiring.ts';
import { blocks, bullets } from '../../../core/text/markdown.ts';
import { findingText } from '../../../terminal/findings.ts';
import type { Style } from '../../../terminal/style.ts';
import { currentVerbRun, Interrupted, makeCall, print, repeated, verb } from '../../../terminal/verb.ts';
import { printable } from '../../../terminal/wrap.ts';
import type { Choices, Initialised, Offer, Proposal } from './init.ts';

const OFFERS: Record<Offer, [flag: string, what: string]> = {
  agentsMd: ['--agents-md', 'add a short index of pointers to AGENTS.md'],
  workflow: ['--workflow', 'add the GitHub workflow that gates pull requests'],
  labels: ['--labels', 'create the labels on GitHub'],
  launcher: ['--launcher', 'put a the-loop command for your own shell in ~/.local/bin'],
};

const TRACKERS = { local: 'keep each ticket in a committed file', github: 'give each item a GitHub issue' };

function proposalText({ tracker, verify, docs, offers }: Proposal): string {
  const found = [
    ...(tracker ? [`--tracker ${tracker}: ${TRACKERS[tracker]}`] : []),
    ...verify.map((command) => `--verify "${command}"`),
  ];
  const extras = [
    ...docs.map(({ path, notes }) => printable(`--doc ${path}: have the agent read it (${notes})`)),
    ...offers.map((offer) => OFFERS[offer].join(': ')),
  ];
  return blocks(
    found.length > 0 && `Found. Take them all with the-loop init --defaults, or each by its flag:\n${bullets(found)}`,
    extras.length > 0 && `Only if you ask, by its flag:\n${bullets(extras)}`,
  );
}

function initText({ changed, notes, proposal, findings }: Initialised, style: Style): string {
  return blocks(
    changed.length > 0 ? `Set up:\n${bullets(changed)}` : 'Nothing was changed.',
    notes.join('\n'),
    findings.map((finding) => findingText(finding, style)).join('\n'),
    proposalText(proposal),
    `To begin, type ${slash('work-on')} TITLE in ${port('host').name}.`,
  );
}

/** Nothing is written before the last answer, so Ctrl-C leaves no trace. */
async function interview({ tracker, verify, docs, offers }: Proposal): Promise<Choices> {
  const { createInterface } = await import('node:readline/promises');
  const { stdin, stdout } = currentVerbRun().io;
  const terminal = createInterface({ input: stdin, output: stdout });
  const interrupted = new Promise<never>((_, reject) => terminal.on('SIGINT', () => reject(new Interrupted())));
  const ask = async (question: string, usual: boolean): Promise<boolean> => {
    const asked = terminal.question(`${question}? ${usual ? '[Y/n]' : '[y/N]'} `);
    const answer = (await Promise.race([asked, interrupted])).trim();
    return answer === '' ? usual : /^y/i.test(answer);
  };
  try {
    const choices: Choices = { tracker };
    if (tracker === 'github' && !(await ask(`Shall I ${TRACKERS.github}`, true))) choices.tracker = 'local';
    if (verify.length > 0 && (await ask(`${bullets(verify)}\nDo these prove a change`, true))) choices.verify = verify;
    for (const doc of docs)
      if (await ask(printable(`Shall the agent read ${doc.path}`), false))
        choices.doc = repeated(JSON.stringify(doc), choices.doc);
    for (const offer of offers) choices[offer] = await ask(`Shall I ${OFFERS[offer][1]}`, false);
    return choices;
  } finally {
    terminal.close();
  }
}

export function addInitVerb(program: Command): void {
  const init = verb(program, 'init', 'find what this project has, and set up what you confirm', [
    'init',
    'init --defaults --doc CONTRIBUTING.md --agents-md',
  ])
    .option('--defaults', 'take the tracker and the verify commands that were found')
    .addOption(new Option('--tracker <tracker>', 'where tickets live').choices(['local', 'github']))
    .option('--verify <command>', 'a command that proves a change; repeat it for several', repeated)
    .option('--doc <entry>', 'an instruction doc: a path, or JSON with path and notes', repeated);
  for (const [flag, what] of Object.values(OFFERS))
    init.option(flag === '--launcher' ? `${flag} [folder]` : flag, what);
  init
    .option('--pin <owner/name@commit>', 'for the workflow: the commit of the-loop that it runs')
    .option('--require-item', 'for the workflow: fail a pull request that has no item')
    .option('--drift', 'for the workflow: fail one that breaks a landed criterion')
    .option('--setup <command>', "for the workflow: install what the tests need (default: the config's setup)");
  init.action(async (given: Choices, command: Command) => {
    const operation = await import('./init.ts');
    const call = makeCall(command);
    const { io } = currentVerbRun();
    const isAsked = io.stdin.isTTY && io.stdout.isTTY && Object.keys(given).length === 0;
    print(command, await operation.init(call, isAsked ? await interview(operation.propose(call)) : given), initText);
  });
}
