import { COMMANDS } from '../../core/commands.ts';
import { blocks, bullets } from '../../core/text/markdown.ts';
import { count } from '../../core/text/words.ts';
import { port, slash } from '../../repo/ports.ts';
import { findingText } from '../../terminal/findings.ts';
import type { Style } from '../../terminal/style.ts';
import { currentVerbRun, Interrupted, print, type Verbs } from '../../terminal/verb.ts';
import { printable } from '../../terminal/wrap.ts';
import type { Checkup } from './doctor/doctor.ts';
import type { Choices, Initialised, Offer, Proposal } from './init/init.ts';

const { flags } = COMMANDS.init;
const OFFERS: Record<Offer, [flag: string, what: string]> = {
  agentsMd: ['--agents-md', flags['--agents-md']],
  workflow: ['--workflow', flags['--workflow']],
  labels: ['--labels', flags['--labels']],
  launcher: ['--launcher', flags['--launcher [folder]']],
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
        choices.doc = [...(choices.doc ?? []), JSON.stringify(doc)];
    for (const offer of offers) choices[offer] = await ask(`Shall I ${OFFERS[offer][1]}`, false);
    return choices;
  } finally {
    terminal.close();
  }
}

function checkupText({ ok, checks }: Checkup, style: Style): string {
  const colours = { ok: style.green, note: style.yellow, fault: style.red };
  const width = Math.max(...checks.map(({ check }) => check.length));
  const lines = checks.flatMap(({ check, status, message, fix }) => [
    `${colours[status](status.padEnd(5))}  ${check.padEnd(width)}  ${message}`,
    ...(fix ? [`${' '.repeat(width + 9)}Next: ${fix}`] : []),
  ]);
  const faults = checks.filter(({ status }) => status === 'fault').length;
  return [...lines, '', ok ? 'No fault found.' : `${count(faults, 'fault')} to mend.`].join('\n');
}

export const SETUP_VERBS = {
  async init(call, given: Choices) {
    const { init, propose } = await import('./init/init.ts');
    const { stdin, stdout } = currentVerbRun().io;
    const isAsked = stdin.isTTY && stdout.isTTY && Object.keys(given).length === 0;
    print(await init(call, isAsked ? await interview(propose(call)) : given), initText);
  },
  async doctor(call) {
    const { doctor } = await import('./doctor/doctor.ts');
    const checkup = await doctor(call);
    print(checkup, checkupText, checkup.ok);
  },
} satisfies Verbs;
