import type { Document as Yaml } from 'yaml';
import validate from '../../../../generated/front-matter.cjs';
import type { FrontMatter } from '../facts.ts';
import { error, type Finding } from '../finding.ts';
import { isTooNested, LARGEST_FRONT_MATTER, MOST_ALIASES } from '../limits.ts';
import { loadYaml } from './yaml.cts';

export interface Head {
  /** How many lines it takes, its fences included. None when there is no front matter. */
  lines: number;
  data: Record<string, unknown>;
  faults: Finding[];
}

const OPENING = /^\n*---(.*)\n/;
const CLOSING = /^(?:---|\.\.\.)[ \t]*$/m;

function linesIn(text: string): number {
  return text.split('\n').length;
}

/** Where the YAML lies in a text with LF line ends. */
export function locateHead(text: string): { language: string; from: number; to?: number } | undefined {
  const opening = OPENING.exec(text);
  if (!opening || opening[1]?.startsWith('-')) return undefined;
  const from = opening[0].length;
  const closing = CLOSING.exec(text.slice(from));
  return { language: opening[1]?.trim() ?? '', from, to: closing ? from + closing.index : undefined };
}

export function parseYaml(source: string): Yaml {
  return loadYaml().parseDocument(source.replaceAll('\u00a0', ' '), { prettyErrors: false, logLevel: 'error' });
}

/** Reads a document's front matter, and reports what is wrong with it. `text` has LF line ends. */
export function readHead(file: string, text: string): Head {
  const found = locateHead(text);
  if (!found) return { lines: 0, data: {}, faults: [] };
  const { language, from, to } = found;
  const lines = linesIn(text.slice(0, to ?? from - 1));
  const fault = (offset: number, code: string, message: string, fix: string): Finding =>
    error(code, { file, line: linesIn(text.slice(0, from + offset)) }, message, fix);
  const broken = (offset: number, problem: string, fix: string): Head => ({
    lines,
    data: { unreadable: text.slice(0, to ?? from) },
    faults: [fault(offset, 'front-matter-malformed', `The front matter ${problem}`, fix)],
  });
  if (!/^(ya?ml)?$/i.test(language))
    return broken(
      -1,
      `is marked "${language}", and only YAML is read.`,
      'Open it with a plain --- line, and write it as YAML.',
    );
  if (to === undefined) return broken(-1, 'is never closed.', 'End it with a --- line.');
  const source = text.slice(from, to);
  if (source.length > LARGEST_FRONT_MATTER) return broken(0, 'is over 16 KB.', 'Move the data into the document.');
  if (isTooNested(source)) return broken(0, 'is nested too deep.', 'Flatten it.');
  const { isMap, isNode } = loadYaml();
  const yaml = parseYaml(source);
  const [first] = yaml.errors;
  if (first)
    return broken(
      first.pos[0],
      `is not valid YAML: ${first.message}.`,
      'Mend that line. Quote a value that holds ": " or starts with "@", and indent with spaces.',
    );
  if (yaml.contents && !isMap(yaml.contents))
    return broken(0, 'is not a list of keys.', 'Write one "key: value" on each line.');
  let data: Record<string, unknown>;
  try {
    data = (yaml.toJS({ maxAliasCount: MOST_ALIASES }) as Head['data'] | null) ?? {};
  } catch {
    return broken(0, 'has aliases that cannot be resolved.', 'Write the values out.');
  }
  validate(Object.fromEntries(Object.entries(data).filter(([, value]) => value !== null)));
  const faults = (validate.errors ?? []).map(({ instancePath }) => {
    const key = instancePath.slice(1);
    const node = yaml.get(key, true);
    const allowed = key === 'status' ? 'draft, in-review or approved' : 'a whole number from 1 to 5';
    return fault(
      (isNode(node) && node.range?.[0]) || 0,
      'front-matter-value',
      `${key} must be ${allowed}.`,
      `Correct it, or remove the line.`,
    );
  });
  return { lines, data, faults };
}

export function frontMatterOf({ status, approvedBy, approvedSha256, riskTier }: Head['data']): FrontMatter {
  const names = [approvedBy].flat().filter((name) => typeof name === 'string');
  return {
    status: status === 'draft' || status === 'in-review' || status === 'approved' ? status : undefined,
    approvedBy: names.map((name) => name.replace(/^@|\s*[([].*$/g, '')),
    approvedSha256: typeof approvedSha256 === 'string' ? approvedSha256 : undefined,
    riskTier: [1, 2, 3, 4, 5].find((tier) => tier === riskTier),
  };
}
