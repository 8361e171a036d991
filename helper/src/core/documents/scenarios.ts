import { code, plain, table } from '../text/markdown.ts';
import { oneLine } from '../text/words.ts';

export interface CommentLine {
  text: string;
  line: number;
}

const LINE_COMMENT = /^\s*(?:\/\/[/!]?|#+|--)/;
/**
 * Opens a block comment, but only at the start of a line or after a brace: a glob in a string has the same characters.
 */
const BLOCK_OPENER = /(?:^|[{;]\s)\s*\/\*[*!]?/;
const TRIPLE_QUOTE = /"""|'''/;

interface Block {
  closer: string;
  /** False for a long string that is data, not a docstring. */
  isComment: boolean;
}

function openBlock(line: string): (Block & { rest: string }) | undefined {
  const opener = BLOCK_OPENER.exec(line);
  if (opener) return { closer: '*/', isComment: true, rest: line.slice(opener.index + opener[0].length) };
  const quote = TRIPLE_QUOTE.exec(line);
  if (!quote) return undefined;
  const before = line.slice(0, quote.index).trim();
  if (/["'`]$/.test(before)) return undefined;
  return {
    closer: quote[0],
    isComment: /^(?:[ru]|@(?:module)?doc)?$/i.test(before),
    rest: line.slice(quote.index + 3),
  };
}

/** A file's comments and docstrings without their markers. Comments with only blank lines between them are one. */
export function readComments(file: string, source: string): CommentLine[][] {
  const lines = source.split(/\r\n?|\n/).map((text, index) => ({ text, line: index + 1 }));
  if (file.endsWith('.feature')) return [lines];
  const comments: CommentLine[][] = [[]];
  let block: Block | undefined;
  for (const { text, line } of lines) {
    if (!block && LINE_COMMENT.test(text)) {
      comments.at(-1)?.push({ text: text.replace(LINE_COMMENT, ''), line });
      continue;
    }
    const opened = block ? undefined : openBlock(text);
    block ??= opened;
    if (!block) {
      if (text.trim() && comments.at(-1)?.length) comments.push([]);
      continue;
    }
    const [inside = '', after] = (opened?.rest ?? text).split(block.closer, 2);
    if (block.isComment) comments.at(-1)?.push({ text: inside.replace(/^\s*\*+/, ''), line });
    if (after !== undefined) block = undefined;
  }
  return comments;
}

export interface Scenario {
  feature: string | null;
  scenario: string;
  requirement: string | null;
  steps: string[];
  file: string;
  line: number;
}

const HEADING = /^(feature|scenario|requirement)(?:s| outline| template)? ?[:：] ?(.*)$/i;
const STEP = /^(?:[-*] )?((?:given|when|then|and|but)[:,]? .+)$/i;

/** What a comment at the top of a file says for the scenarios below it. */
type Heading = Pick<Scenario, 'feature' | 'requirement'>;

/**
 * Reads the scenarios in one comment. A `Requirement:` line belongs to the scenario above it if that has none yet, and
 * otherwise to those below it.
 */
function readComment(file: string, comment: readonly CommentLine[], above: Heading): [Scenario[], Heading] {
  const found: Scenario[] = [];
  let { feature } = above;
  let requirement: string | null = null;
  let inherited = above.requirement;
  let open: Scenario | undefined;
  let stepIndent = Infinity;
  for (const { text, line } of comment) {
    const words = oneLine(text);
    const [, keyword = '', value = ''] = HEADING.exec(words) ?? [];
    const step = STEP.exec(words)?.[1];
    const indent = text.search(/\S/);
    const isWrapped = !keyword && !step && indent > stepIndent;
    if (!isWrapped) stepIndent = step ? indent : Infinity;
    if (/^f/i.test(keyword)) {
      if (found.length > 0) requirement = null;
      [feature, inherited, open] = [value || null, null, undefined];
    } else if (/^s/i.test(keyword)) {
      open = { feature, scenario: value, requirement, steps: [], file, line };
      found.push(open);
    } else if (keyword) {
      if (open && (open.requirement === null || open.steps.length === 0)) open.requirement = value || null;
      else requirement = value || null;
    } else if (step) open?.steps.push(step);
    else if (isWrapped && open?.steps.length) open.steps.push(`${open.steps.pop()} ${words}`);
  }
  const isHeading = found.length === 0 && comment.some(({ text }) => /^feature\b/i.test(text.trim()));
  return [
    found.map((scenario) => ({ ...scenario, requirement: scenario.requirement ?? inherited })),
    { feature, requirement: isHeading ? (requirement ?? inherited) : inherited },
  ];
}

/** The Gherkin in a test file's comments and docstrings. */
export function readScenarios(file: string, text: string): Scenario[] {
  let heading: Heading = { feature: null, requirement: null };
  return readComments(file, text).flatMap((comment) => {
    const [scenarios, next] = readComment(file, comment, heading);
    heading = next;
    return scenarios;
  });
}

/** The scenarios as a Markdown table, or nothing when there is none. */
export function scenariosMarkdown(scenarios: readonly Scenario[]): string {
  if (scenarios.length === 0) return '';
  return table(
    ['Feature', 'Scenario', 'Requirement', 'Where'],
    scenarios.map(({ feature, scenario, requirement, file, line }) => [
      plain(feature ?? ''),
      plain(scenario),
      plain(requirement ?? ''),
      code(`${file}:${line}`),
    ]),
  );
}
