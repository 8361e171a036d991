import type { Found } from '../found.ts';
import { flatten, withoutFileTests, type Point } from '../results.ts';
import { addToMessage, detached, keep, MOST_TESTS, type Format, type Heard, type Reader } from './reader.ts';

const POINT = /^( *)(not )?ok(?: (\d+))?(?: -)?(?: (.*))?$/;
const DIRECTIVE = /(?:^| )# ?(?:skip|todo|expected failure)/i;
const TAPE_TOTALS = /^(?:tests \d+|pass {2}\d+|fail {2}\d+|ok)$/;
const YAML_LINES = 200;
const DEEPEST = 100;

/** One TAP document. tape's tests are the comments in it, and its points only their assertions. */
interface Document {
  points: Point[];
  groups: Found[];
  /** Whether the last comment has had an assertion. */
  isAsserted?: boolean;
  hasSubtests?: boolean;
  hasLoosePoint?: boolean;
  isNode?: boolean;
  planned?: number;
  seen: number;
  bailed?: string;
}

function addComment(document: Document, comment: string): void {
  if (TAPE_TOTALS.test(comment) || document.planned !== undefined) return;
  const [, mark, name = ''] = /^(SKIP |TODO )?(.*)/.exec(comment) ?? [];
  // A comment with no assertion under it is a parent, a remark or an empty test, and none of them is a pass.
  if (!document.isAsserted && document.groups.at(-1)?.result === 'passed') document.groups.pop();
  keep(document.groups, { name, result: mark ? 'skipped' : 'passed' });
  document.isAsserted = false;
}

function addAssertion(document: Document, point: Point): void {
  const group = document.groups.at(-1);
  if (!group) document.hasLoosePoint = true;
  else if (point.result === 'failed' && group.result !== 'failed')
    Object.assign(group, { result: 'failed', message: point.name });
  else if (group.result === 'passed' && point.result === 'passed') document.isAsserted = true;
}

function addDetail(document: Document, point: Point, key: string, value: string): void {
  if (key === 'duration_ms') document.isNode = true;
  else if (key === 'type') point.isSuite = value === 'suite';
  else if (key === 'error' || key === 'message') addToMessage(point, /^[|>]-?$/.test(value) ? '' : value);
  else if (key === 'failureType') {
    point.isEcho = value === 'subtestsFailed';
    if (point.result === 'failed' && /^(?:hookFailed|cancelledByParent)$/.test(value)) point.result = 'error';
  }
}

function tapeTests({ groups, planned, isAsserted }: Document): Found[] {
  const last = groups.at(-1);
  if (last?.result !== 'passed') return groups;
  // tape catches no exception, so a document without a plan ended inside its last test.
  if (planned === undefined) return [...groups.slice(0, -1), { ...last, result: 'failed' }];
  return isAsserted ? groups : groups.slice(0, -1);
}

function testsOf(document: Document, hasHeader: boolean): Heard[] {
  const { points, groups, planned, seen, bailed, isNode, hasSubtests, hasLoosePoint } = document;
  if (!hasHeader && (planned === undefined || seen === 0)) return [];
  if (hasHeader && !hasSubtests && !hasLoosePoint && !isNode && groups.length > 0)
    return [{ runner: 'tap', tests: tapeTests(document) }];
  const tests = flatten(isNode ? withoutFileTests(points) : points);
  // Node's plan also counts the files, so only its absence says something.
  if (bailed !== undefined || planned === undefined || (!isNode && planned > seen))
    tests.push({ name: 'the TAP output', result: 'error', message: bailed || 'It ended before its plan did.' });
  return [{ runner: isNode ? 'node' : 'tap', tests }];
}

function start(): Reader {
  const heard: Heard[] = [];
  let document: Document = { points: [], groups: [], seen: 0 };
  let hasHeader = false;
  let yaml: { point: Point; indent: string; key?: string } | undefined;
  let held = 0;
  const close = (): void => {
    if (held < 2 * MOST_TESTS) heard.push(...testsOf(document, hasHeader));
    held += document.points.length + Number(hasHeader);
    [document, hasHeader] = [{ points: [], groups: [], seen: 0 }, false];
  };
  const readYaml = (text: string): boolean => {
    if (!yaml || (text !== '' && !text.startsWith(yaml.indent))) return false;
    const rest = text.slice(yaml.indent.length);
    if (yaml.key === undefined) return rest === '---' && (yaml.key = '') === '';
    const [, key, value = ''] = /^(\w+): ?(.*)/.exec(rest) ?? [];
    if (key) addDetail(document, yaml.point, (yaml.key = key), value.replace(/^(['"])(.*)\1$/, '$2'));
    else if (rest === '...') yaml = undefined;
    else if (yaml.key === 'error' || yaml.key === 'message') addToMessage(yaml.point, rest);
    return true;
  };
  const addPoint = ([, indent = '', not, number, text = '']: RegExpExecArray): number => {
    const isOpen = document.planned === undefined ? hasHeader : document.seen < document.planned;
    if ((!number && !isOpen) || indent.length > 4 * DEEPEST) return 0;
    if (!indent && number === '1' && document.seen > 0) close();
    const mark = DIRECTIVE.exec(text);
    const name = text.slice(0, mark?.index).replace(/ # time=.*|\\([#\\])/g, '$1');
    const result = mark ? 'skipped' : not ? 'failed' : 'passed';
    const point: Point = { name: name || `test ${number ?? document.seen + 1}`, result, depth: indent.length };
    keep(document.points, point);
    if (!indent) document.seen++;
    addAssertion(document, point);
    yaml = { point, indent: `${indent}  ` };
    return 1;
  };
  return {
    line(text) {
      const isFirst = yaml?.key === undefined;
      if (readYaml(text)) return isFirst ? YAML_LINES : 0;
      yaml = undefined;
      const point = POINT.exec(text);
      if (point) return addPoint(point);
      if (/^TAP version \d+$/.test(text)) {
        close();
        hasHeader = true;
      } else if (/^1\.\.\d+(?: #.*)?$/.test(text)) {
        if (document.planned !== undefined) close();
        document.planned = Number.parseInt(text.slice(3));
      } else if (text.startsWith('Bail out!')) document.bailed = detached(text);
      else if (text.startsWith('# Subtest')) document.hasSubtests = true;
      else if (hasHeader && text.startsWith('# ')) addComment(document, text.slice(2));
      return 0;
    },
    end() {
      close();
      return heard;
    },
  };
}

export const tap: Format = { cue: /ok\s|# |1\.\.|TAP v|Bail out!|  \.\.\./, start };
