// Every verb, once. The CLI, the typed commands, the guard's list of decisions and docs/commands.md follow from this.
import { STAGES } from './documents/handoff/stages.ts';

export interface Flag {
  help: string;
  /** A `list` takes several names, and a `count` or an `amount` must be above 0. */
  takes?: 'list' | 'repeated' | 'whole' | 'count' | 'amount';
  choices?: readonly string[];
  default?: string;
  /** It gives authority, so in a slash command it counts only before the person's own words. */
  isAuthority?: true;
}

export interface Command {
  /** A first operand that is named `id` says which item is meant. */
  operands?: string;
  summary: string;
  /** What may follow the verb's name. */
  examples: readonly string[];
  /** A flag as it is typed -> its help, or more. */
  flags?: Readonly<Record<string, string | Flag>>;
  /** Where the manual says more. */
  page?: string;
  /** Only a person may run it: `always`, `in a terminal` since it has no slash command, `with an operand`, or with this flag. */
  decides?: 'always' | 'in a terminal' | 'with an operand' | `--${string}`;
  /** It runs no command of the project, so the agent needs no permission for it, unless it has one of these flags. */
  isSafeWithout?: string;
  /** It takes `--repository`, for an item's part in another repository. */
  isForParts?: true;
  /** Its operands are prose, in which a word may look like a flag. */
  takesProse?: true;
}

const LANE = { '--lane <lane>': 'quick, short, standard or full' };
const BUG = { '--bug': 'a defect: bugfix.md, and a failing test before the fix' };
const REASON = { '--reason <text>': 'why; it goes on the ticket' };
const LANDING = {
  '--land': { help: 'also give the authority to land', isAuthority: true },
  '--squash': { help: 'with --land: as one commit', isAuthority: true },
} as const;
const FORMAT = {
  '--format <format>': { help: 'how to print', choices: ['table', 'markdown', 'json'], default: 'table' },
};
const TESTS = {
  '--command <command>': {
    help: "runs the tests; repeat it for several (default: the project's own)",
    takes: 'repeated',
  },
} as const;
/** `handoff build` takes all that `handoff post` does, so that its summary covers all that will happen. */
const SENDING = {
  '--title <title>': "the item's title (default: the first document's)",
  '--stage <stage>': { help: 'what was settled (default: all that is written)', choices: STAGES },
  '--carrier <carrier>': { help: 'how the documents travel', choices: ['ticket', 'branch', 'artifact'] },
  '--approved-in-chat <name...>': { help: 'earlier documents that the person approved in the chat', takes: 'list' },
  '--repo <owner/name>': 'post to this GitHub repository (default: as the tracker setting says)',
  '--artifact-url <url>': 'where the artifact page is published',
  '--jira <key>': 'copy the issue to this Jira project',
  '--arm': 'arm the item for an unattended start',
} as const;

const WORK = {
  start: {
    operands: '[title...]',
    summary: 'open, adopt or resume an item, and make it active',
    examples: [
      '"add CSV export"',
      '--bug "totals are off by a cent"',
      'add-csv-export',
      '"#42" --after add-csv-export',
    ],
    flags: {
      '--id <id>': "the item's id (default: the title's slug)",
      ...BUG,
      '--brainstorm': 'begin with a brainstorm',
      '--draft': 'only make a draft folder: no branch, and nothing is locked',
      '--base <branch>': "the branch to land on (default: the config's, else the one that the work was cut from)",
      '--after <id>': "build on this item's branch, and land after it",
      '--no-after': "drop the item's parent, and take the parent's work off its branch",
      '--here': 'stay on this branch',
      '--worktree': 'work in a worktree of its own, which land removes',
      '--private': 'keep its documents and record out of git',
      '--no-private': 'commit them, whatever the config says',
      '--checkout <path>': 'with --repository: where it is cloned (default: beside this one)',
    },
    isSafeWithout: 'repository after',
    isForParts: true,
  },
  plan: {
    operands: '[request...]',
    summary: 'split a large request into items that build on each other',
    examples: ["'export entries' --item 'Format CSV' --item 'Add an export command'", '--confirm'],
    flags: {
      '--item <text>': { help: 'a title and, on the lines below, its part; repeat it in order', takes: 'repeated' },
      '--after <id>': 'the item that the first one builds on',
      '--base <branch>': 'the branch to land on',
      '--confirm': "a person's decision: open the items, and start the first",
    },
    page: 'several-items.md#splitting-a-large-request',
    decides: '--confirm',
    isSafeWithout: '',
  },
  propose: {
    operands: '[id]',
    summary: "the agent's proposal of a lane, after reading the code",
    examples: ['--lane short --why "one new function in src/csv.js, and its tests"'],
    flags: { ...LANE, '--why <text>': 'one sentence for the person: what in the code calls for that lane', ...BUG },
    isSafeWithout: '',
  },
  answer: {
    operands: '<comment> [text...]',
    summary: "the agent's answer to a comment or a reviewer's finding",
    examples: ['C1 "It now rounds once, and a test holds that"'],
    flags: { '--id <id>': 'the item (default: the active one)' },
    isSafeWithout: '',
    isForParts: true,
    takesProse: true,
  },
  advance: {
    operands: '[id]',
    summary: "do the helper's part, and print the one action that comes next",
    examples: ['', '--through agreed', '--ask "Should archived entries be exported too?"'],
    flags: {
      '--through <target>': 'stop at agreed, built, proven, ready, landed (default), or after any node',
      '--ask <text>': 'park a question for the person',
      '--note <text>': 'put a note on the ticket, such as their answer',
      '--artifact <url>': 'where the review page was published, or "none" if the host cannot',
      '--commit-message <text>': "propose what land commits with, in the repository's style",
      '--clean-review <who>': 'record that this reviewer found nothing, in each review that is due',
      '--guidance': "print the step's guidance, even if this session has had it",
      '--tier <n>': { help: 'raise the risk tier', takes: 'whole' },
    },
    page: 'process.md#how-the-agent-knows-what-to-do',
    isSafeWithout: '',
    isForParts: true,
  },
  prove: {
    operands: '[id] [command...]',
    summary: 'run the approved commands, and record a receipt for each; a command goes after --',
    examples: ['', '--row T4 --could-not-run "there is no browser here"', '--red -- node --test test/total.test.js'],
    flags: {
      '--row <id>': 'only the activities of this test row',
      '--timeout <seconds>': { help: 'the time limit of each command (default: 1800)', takes: 'whole' },
      '--could-not-run <reason>': 'record why the row cannot run here, for the person',
      '--red': "record a bug's failing test before its fix: the command after --, or that of --row",
      '--land': 'then land, if a person has authorized that and nothing else is left',
      '--commit-message <text>': 'propose what land commits with',
    },
    page: 'proof.md',
    isForParts: true,
  },
  challenge: {
    operands: '[id-or-commit]',
    summary: "find out whether a branch's tests really test its change; needs no item",
    examples: ['', 'HEAD~2', '--base HEAD~1 --command "pytest -x"', '--strict --format markdown'],
    flags: {
      '--base <ref>': 'the branch or commit to compare with (default: the one that the work was cut from)',
      ...TESTS,
      '--budget <seconds>': { help: 'how long the mutants may take (default: 300)', takes: 'whole' },
      '--review <file>': "also run the experiments of a reviewer's report",
      '--brief': 'only print the brief for such a reviewer',
      '--strict': 'also exit 1 for any warning, such as a weakened test or a surviving mutant',
      '--format <format>': { help: 'how to print', choices: ['text', 'markdown', 'json'], default: 'text' },
    },
    page: 'proof.md#challenge-any-branch',
  },
  preview: {
    operands: '[file-or-id]',
    summary: 'run the program before and after the change, and take pictures; a file needs no item',
    examples: ['', 'preview.yaml --base HEAD~1 --json'],
    flags: { '--base <ref>': 'with a file: the branch or commit to compare with' },
    page: 'previews.md',
  },
  pr: {
    operands: '[id]',
    summary: "open the item's pull request, or list another one",
    examples: ['', '--add acme/api#17'],
    flags: { '--add <pull>': 'another pull request that delivers the item: a number, owner/name#number or a URL' },
    isForParts: true,
  },
  finish: {
    operands: '[id]',
    summary: 'tidy up after a merge, and close the ticket once every pull request is merged or closed',
    examples: ['issue-42'],
  },
  run: {
    operands: '[id]',
    summary: 'work unattended, with a fresh session for each step, up to the next gate',
    examples: ['--permission-mode acceptEdits', '42 --watch --max-cost 10', '--all --jobs 4'],
    flags: {
      '--all': 'every ready item and armed issue, each in its own worktree',
      '--jobs <n>': { help: 'with --all: how many sessions at once (default: 2)', takes: 'count' },
      '--watch': "wait for each gate's answer on the ticket, with no model call",
      '--through <target>': 'stop at agreed, built, proven, ready, or after any node',
      '--max-steps <n>': { help: 'sessions for each item (default: 60)', takes: 'count' },
      '--max-minutes <n>': { help: 'for the whole run (default: 240; none with --watch)', takes: 'amount' },
      '--max-cost <dollars>': { help: 'for the whole run (default: 25)', takes: 'amount' },
      '--interval <seconds>': {
        help: 'between looks at the ticket, and after a rate limit (default: 30)',
        takes: 'amount',
      },
      '--permission-mode <mode>': { help: 'in place of your default', choices: ['acceptEdits', 'auto', 'dontAsk'] },
      '--allowed-tools <rule>': { help: 'one more permission rule, such as "Bash(git commit *)"', takes: 'repeated' },
      '--model <name>': 'the model for each session (default: your own setting)',
      '--claude <path>': 'the program that runs each session (default: claude on the PATH)',
    },
    page: 'unattended.md',
  },
  armed: {
    summary: 'the numbers of the issues that may run unattended',
    examples: ['', '--event "$GITHUB_EVENT_PATH"'],
    flags: { '--event <file>': "only the issue that this workflow event wakes, if an authorized user's" },
    page: 'unattended.md#many-items',
  },
  handoff: { summary: 'carry a conversation into an item, at the stage it reached', examples: [], page: 'handoff.md' },
  'handoff build': {
    operands: '[draft]',
    summary: 'check a draft or folder and show what a handoff would do; posts nothing',
    examples: ['draft-csv-export --stage requirements-settled', 'notes/ --out handoff.md'],
    flags: { ...SENDING, '--out <file>': 'write the bundle, or the artifact page, to this file' },
  },
  'handoff post': {
    operands: '[draft]',
    summary: "after the person's yes, open the item; run it again to resume",
    examples: ['draft-csv-export --repo acme/shop --jira PAY --arm --confirmation "Yes, go ahead"'],
    flags: { ...SENDING, '--confirmation <text>': "the person's yes, word for word" },
  },
  'handoff show': {
    operands: '<file|issue>',
    summary: 'read a handoff record, and write nothing',
    examples: ['handoff.md', '12'],
  },
  'handoff import': {
    operands: '<file|issue>',
    summary: "open an item from a bundle, a saved record or an issue's record",
    examples: ['~/Downloads/handoff.md --id csv-export', '12 --artifact ../page.html'],
    flags: {
      '--id <id>': "the item's id (default: the title's slug, or issue-N)",
      '--artifact <file>': 'the saved HTML of the artifact page that carries the documents',
      '--no-artifact': 'that page is gone: its documents are written anew',
      '--here': 'stay on this branch',
    },
  },
  import: {
    operands: '<path>',
    summary: 'make a draft from an OpenSpec change, a Kiro spec, a spec-kit feature or a fix plan',
    examples: ['openspec/changes/add-csv-export', 'specs/fix_plan.md --id session-expiry'],
    flags: { '--id <id>': "the draft's id (default: from its title)" },
    page: 'handoff.md#importing-a-spec',
  },
  undo: {
    operands: '<snapshot> [files...]',
    summary: 'put back what a command changed while the code was locked',
    examples: ['3f9a61c2', '3f9a61c2 src/client.js'],
    page: 'guard.md#after-a-command',
  },
} satisfies Record<string, Command>;

const READ = {
  status: {
    operands: '[id]',
    summary: 'where an item stands, and what comes next',
    examples: ['', '--all --open', '--all --json'],
    flags: {
      '--all': 'every item, with those on fetched branches',
      '--open': 'as --all, without the finished items',
      '--line': 'one line for a status bar; empty with no active item',
    },
    isSafeWithout: '',
    isForParts: true,
  },
  trace: {
    operands: '[id]',
    summary: 'each criterion with its tasks, tests and result',
    examples: ['', 'csv-export --json'],
    isSafeWithout: '',
    isForParts: true,
  },
  check: {
    operands: '[id]',
    summary: "every node's verdict; exits 1 short of the target",
    examples: [
      '',
      'csv-export --through agreed',
      '--all --fail-on block',
      '--changed --verify-approvals --require-item',
    ],
    flags: {
      '--all': 'every item',
      '--changed': 'the items that this branch touches, as in a pull request',
      '--base <branch>': "what --changed compares with (default: the parent's branch, else the default branch)",
      '--verify-approvals': 'with --changed: confirm each standing approval on GitHub',
      '--require-item': 'with --changed: fail a branch that carries no open item',
      '--through <target>': 'agreed, built, proven, ready (default), landed, or any node',
      '--recompute': 'use no cache (verdicts always come from the files)',
      '--fail-on <what>': {
        help: 'unmet: short of the target; block: only a fault of the current node',
        choices: ['unmet', 'block'],
        default: 'unmet',
      },
    },
    page: 'github.md#gating-pull-requests-in-ci',
    isSafeWithout: '',
    isForParts: true,
  },
  promises: {
    operands: '[area-or-path]',
    summary: 'list what the project promises today, with each test and approver; runs nothing',
    examples: ['', 'shipping', 'src/cart --json'],
    page: 'knowledge.md#what-does-the-project-promise',
    isSafeWithout: '',
  },
  why: {
    operands: '<place>',
    summary: 'the item that brought a line or a file, with its criteria, tests and approvals',
    examples: ['src/total.js:12', 'src/total.js --json'],
    page: 'knowledge.md#why-a-line-is-there',
    isSafeWithout: '',
  },
  drift: {
    summary: 'run the tests once, and report which landed criteria still hold',
    examples: ['', '--all --command "pytest -q"'],
    flags: {
      ...TESTS,
      '--base <ref>': 'exit 1 only for what this branch broke since it left that one',
      '--all': 'list every criterion, and not only those that need attention',
    },
    page: 'knowledge.md#do-landed-criteria-still-hold',
  },
  page: {
    operands: '[id]',
    summary: 'one HTML file to review an item by',
    examples: ['--open', 'csv-export --out review.html', '--all'],
    flags: {
      '--all': 'a board of every item',
      '--out <file>': 'where to write it (default: under .the-loop/run/pages)',
      '--open': 'show it in your browser',
    },
    page: 'reviews.md#the-review-page',
    isSafeWithout: 'out open',
    isForParts: true,
  },
  scenarios: {
    summary: 'the Gherkin scenarios that the integration tests describe',
    examples: ['', '--glob "tests/e2e/**" --format markdown'],
    flags: {
      '--glob <glob...>': 'the files to read, from the root (default: testing.integrationTestGlobs)',
      ...FORMAT,
    },
    isSafeWithout: '',
  },
  graph: { summary: 'the process itself: show, repos, skip, force', examples: [], page: 'process.md' },
  'graph show': {
    operands: '[id]',
    summary: 'the nodes and lanes of the process',
    examples: ['', '--loop contribution'],
    flags: {
      '--loop <name>': {
        help: 'which graph',
        choices: ['work-item', 'pull-request', 'contribution'],
        default: 'work-item',
      },
    },
    isSafeWithout: '',
  },
  'graph repos': {
    operands: '[id]',
    summary: 'declare or list the other repositories that an item spans',
    examples: ['', '--repository acme/api --repository acme/web'],
    flags: {
      '--repository <name...>': { help: 'owner/name; give the whole set each time', takes: 'list' },
      '--none': 'it spans no other after all',
    },
    page: 'several-items.md#other-repositories',
  },
} satisfies Record<string, Command>;

const SET_UP = {
  init: {
    summary: 'find what this project has, and set up what you confirm',
    examples: ['', '--defaults --doc CONTRIBUTING.md --agents-md'],
    flags: {
      '--defaults': 'take the tracker and the verify commands that were found',
      '--tracker <tracker>': { help: 'where tickets live', choices: ['local', 'github'] },
      '--verify <command>': { help: 'a command that proves a change; repeat it for several', takes: 'repeated' },
      '--doc <entry>': { help: 'an instruction doc: a path, or JSON with path and notes', takes: 'repeated' },
      '--agents-md': 'add a short index of pointers to AGENTS.md',
      '--workflow': 'add the GitHub workflow that gates pull requests',
      '--labels': 'create the labels on GitHub',
      '--launcher [folder]': 'put a the-loop command for your own shell in ~/.local/bin',
      '--pin <owner/name@commit>': 'for the workflow: the commit of the-loop that it runs',
      '--require-item': 'for the workflow: fail a pull request that has no item',
      '--drift': 'for the workflow: fail one that breaks a landed criterion',
      '--setup <command>': "for the workflow: install what the tests need (default: the config's setup)",
    },
    page: 'configuration.md',
  },
  capabilities: {
    operands: '[name]',
    summary: 'list the capability docs, or the items that changed one',
    examples: ['', 'sessions --json', '--add-spacers'],
    flags: { '--add-spacers': 'give older docs the comment lines that let git merge additions to them' },
    page: 'knowledge.md#capability-docs',
    isSafeWithout: 'add-spacers',
  },
  instructions: {
    summary: "whether the team's instruction docs can be read",
    examples: ['', '--doc docs/style.md --on-missing error'],
    flags: {
      '--doc <entry...>': { help: "a path, or JSON with path and notes (default: the config's)", takes: 'repeated' },
      '--on-missing <policy>': { help: 'error exits 1', choices: ['warn', 'error', 'ignore'] },
      ...FORMAT,
    },
    page: 'knowledge.md#instruction-docs',
    isSafeWithout: 'doc',
  },
  learn: {
    operands: '[lesson...]',
    summary: 'note a lesson, which is written down the third time; or list them',
    examples: [
      '',
      '"Amounts are whole cents" --what "the review found rounding errors"',
      '--key amounts-are-whole-cents',
    ],
    flags: {
      '--key <key>': 'the lesson that came up again',
      '--what <text>': 'what happened this time',
      '--action <text>': 'what to do from now on',
      '--topic <name>': 'where it is listed once the index is full',
      '--step <step>': { help: 'the steps at which it matters (default: the current one)', takes: 'list' },
    },
    page: 'knowledge.md#learnings',
    isSafeWithout: '',
  },
  doctor: { summary: 'examine the setup, and say how to mend each fault', examples: ['', '--json'], isSafeWithout: '' },
  sandbox: {
    operands: '[on|off]',
    summary: "say what confines mutants here; on and off are a person's decisions",
    examples: ['', 'off'],
    page: 'sandbox.md',
    decides: 'with an operand',
    isSafeWithout: '',
  },
} satisfies Record<string, Command>;

const DECISIONS = {
  ship: {
    operands: '[title...]',
    summary: 'take work that is already written into an item, with one gate for its plan and its result',
    examples: ['"keep the filter after a reload"', '"round totals once" --bug --base HEAD~2', ''],
    flags: {
      '--id <id>': "the item's id (default: the title's slug)",
      '--bug': 'a defect: bugfix.md, and a test that fails without the fix',
      '--base <ref>': 'the branch to land on or, for commits that are on it already, the commit before them',
    },
    page: 'first-item.md#ship-what-began-in-chat',
    decides: 'always',
  },
  select: {
    operands: '[id]',
    summary: 'choose a lane, or change the choice',
    examples: [
      '--lane full --skip critic-review --with design-critic-review',
      '--lane quick --verify "make test" --land',
    ],
    flags: {
      ...LANE,
      '--skip <node...>': { help: 'nodes or sets to leave out', takes: 'list' },
      '--with <option...>': { help: 'nodes, sets or options to add', takes: 'list' },
      '--tier <n>': { help: 'the risk tier, 1 to 5', takes: 'whole' },
      '--verify <command>': {
        help: 'a command of the project that must pass; repeat it for several',
        takes: 'repeated',
      },
      '--save': 'also write the --verify commands to the config',
      ...LANDING,
    },
    decides: 'always',
    isForParts: true,
  },
  approve: {
    operands: '[id]',
    summary: 'answer the open gate',
    examples: ['', '-m "Keep the header short"', '--security --land'],
    flags: {
      '-m, --message <text>': 'feedback to keep with the approval',
      '--security': { help: 'also give your named security sign-off', isAuthority: true },
      ...LANDING,
    },
    decides: 'always',
    isForParts: true,
  },
  'request-changes': {
    operands: '[id]',
    summary: 'send the work back',
    examples: [
      '-m "Name the columns in R1"',
      "--comment 'R1.2: which order?' --comment 'src/csv.js:14: this drops a row'",
    ],
    flags: {
      '-m, --message <text>': 'what to change',
      '--comment <where: text>': {
        help: "about FILE:LINE, a criterion's id or design.md#heading; repeat it for several",
        takes: 'repeated',
      },
    },
    page: 'reviews.md#comments',
    decides: 'always',
    isForParts: true,
  },
  waive: {
    operands: '[id]',
    summary: 'pass the current node, for the present content only',
    examples: ['--reason "staging is down"', '--row V2 --reason "the linter failed before this item"'],
    flags: { ...REASON, '--row <id>': 'only this activity of the proof' },
    decides: 'always',
    isForParts: true,
  },
  land: {
    operands: '[id]',
    summary: 'merge a sealed item into its base branch',
    examples: ['', '-m "feat: add CSV export"'],
    flags: {
      '-m, --message <text>': "the commit's message (default: the agent's proposal, else the title)",
      '--squash': "make one commit, in the repository's style",
      '--no-squash': 'keep its commits, whatever the config says',
    },
    page: 'landing.md',
    decides: 'always',
  },
  'contribute-to': {
    operands: '<thread>',
    summary: 'join an issue or a pull request that someone else runs',
    examples: ['42 --goal "Export dates too" --criterion "dates are ISO 8601" --criterion "old files still open"'],
    flags: {
      '--goal <text>': 'what the contribution is for',
      '--criterion <text>': { help: 'what must be true of it; repeat it for several', takes: 'repeated' },
    },
    page: 'github.md#contributing-to-someone-elses-item',
    decides: 'always',
  },
  pause: {
    operands: '[id]',
    summary: 'lift the guard until the item is resumed',
    examples: ['', '--reason "the release comes first"'],
    flags: REASON,
    decides: 'always',
  },
  abandon: {
    operands: '[id]',
    summary: 'give the item up; its files and branch stay',
    examples: ['', '--reason "the release comes first"'],
    flags: REASON,
    decides: 'always',
  },
  'graph skip': {
    operands: '[id] [node...]',
    summary: "leave nodes out of the chosen lane: a person's decision",
    examples: ['critic-review --reason "no second model here"'],
    flags: { '--node <node...>': { help: 'the nodes or sets', takes: 'list' }, ...REASON },
    decides: 'in a terminal',
  },
  'graph force': {
    operands: '[id] [node]',
    summary: "waive all that is unmet before a node: a person's decision",
    examples: ['--to implementation --reason "the outage comes first"'],
    flags: { '--to <node>': 'where to stand afterwards (default: past the current node)', ...REASON },
    decides: 'in a terminal',
  },
  'drift link': {
    operands: '<id> <criterion> [test...]',
    summary: 'a person says which tests show a landed criterion from now on',
    examples: ['csv-export R1.2 "quotes a field with a comma"', 'csv-export R1.2'],
    flags: TESTS,
    decides: 'in a terminal',
  },
  'drift retire': {
    operands: '<id> <criterion>',
    summary: 'a person says that a landed criterion no longer has to hold',
    examples: ['csv-export R1.2 --reason "fields are always quoted now"'],
    flags: REASON,
    decides: 'in a terminal',
  },
} satisfies Record<string, Command>;

export const GROUPS: Record<string, Record<string, Command>> = {
  Work: WORK,
  Read: READ,
  'Set up': SET_UP,
  "A person's decisions": DECISIONS,
};

export const COMMANDS = { ...WORK, ...READ, ...SET_UP, ...DECISIONS };

/** `graph` and `handoff` only hold other verbs. */
export type VerbName = Exclude<keyof typeof COMMANDS, 'graph' | 'handoff'>;

export function commandNamed(name: string): Command | undefined {
  return Object.hasOwn(COMMANDS, name) ? COMMANDS[name as VerbName] : undefined;
}

/** Each flag of a command, with its long name and whether a value follows it. */
export function flagsOf({ flags = {} }: Command): (Flag & { usage: string; name: string; hasValue: boolean })[] {
  return Object.entries(flags).map(([usage, flag]) => ({
    ...(typeof flag === 'string' ? { help: flag } : flag),
    usage,
    name: /--[\w-]+/.exec(usage)?.[0] ?? usage,
    hasValue: usage.includes('<'),
  }));
}
