import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { closest } from 'fastest-levenshtein';
import { isMap, isNode, isSeq, parseDocument, type Document } from 'yaml';
import validate from '../../../generated/config.cjs';
import schema from '../../../schemas/config.schema.json';
import { warning, type Finding } from '../../core/documents/finding.ts';
import { isTooNested, LARGEST_CONFIG, MOST_ALIASES } from '../../core/documents/limits.ts';
import { decode } from '../../core/documents/markdown/encoding.ts';
import { loadYaml } from '../../core/documents/markdown/yaml.cts';
import { messageOf, misuse } from '../../core/failure.ts';
import type { Config } from '../../core/process/config.ts';
import { CONFIG_FILES, isTestFile } from '../../core/process/layout.ts';
import { fields, runGit } from '../git/git.ts';

/** Keys of the Python the-loop, whose config files are read as they are. */
const FOREIGN_KEYS =
  `$schema version workflow ticketing repository tooling apiSpec design autonomy security tdd minimalism tokenEconomy
  selfImprovement contextManagement userInteraction externalTools localOrchestration notifications reviews graph routing hooks
  observability personas messaging webhooks polling testing.gherkinDocstrings`.split(/\s+/);

function valueOf(document: Document, file: string): object {
  try {
    return document.toJS({ maxAliasCount: MOST_ALIASES }) as object;
  } catch (thrown) {
    throw misuse(`${file}:1: ${messageOf(thrown)}.`, 'Write the values out in place of the aliases.');
  }
}

interface Shape {
  properties?: Record<string, Shape>;
  items?: Shape;
  [keyword: string]: unknown;
}

function unknownKeys(node: unknown, shape: Shape, path: string[]): { key: unknown; name: string; nearest: string }[] {
  const { isMap, isSeq } = loadYaml();
  const { properties, items } = shape;
  if (isSeq(node) && items) return node.items.flatMap((item) => unknownKeys(item, items, path));
  if (!isMap(node) || !properties) return [];
  return node.items.flatMap(({ key, value }) => {
    const name = [...path, String(key)].join('.');
    if (Object.hasOwn(properties, String(key))) return unknownKeys(value, properties[String(key)] ?? {}, [name]);
    const nearest = [...path, closest(String(key), Object.keys(properties))].join('.');
    return FOREIGN_KEYS.includes(name) ? [] : [{ key, name, nearest }];
  });
}

export function readConfigFile(root: string, file: string): { config: Config; warnings: Finding[] } {
  return readConfig(readFileSync(join(root, file)), file);
}

export function readConfig(bytes: Buffer, file: string): { config: Config; warnings: Finding[] } {
  if (bytes.length > LARGEST_CONFIG) throw misuse(`${file} is over 64 KB.`, 'Keep only settings in it.');
  const { isMap, isNode, LineCounter, parseDocument } = loadYaml();
  const lines = new LineCounter();
  const text = decode(bytes).text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  if (isTooNested(text)) throw misuse(`${file} is nested too deep.`, 'Flatten it.');
  const document = parseDocument(text, { lineCounter: lines, prettyErrors: false, logLevel: 'error' });
  const lineOf = (node: unknown): number => lines.linePos((isNode(node) && node.range?.[0]) || 0).line;
  const [fault] = document.errors;
  if (fault)
    throw misuse(
      `${file}:${lines.linePos(fault.pos[0]).line}: ${fault.message}.`,
      'Mend the YAML there. Indent with spaces.',
    );
  if (!isMap(document.contents)) {
    if ((valueOf(document, file) as unknown) === null) return { config: {}, warnings: [] };
    throw misuse(
      `${file}:${lineOf(document.contents)}: the settings are not a list of keys.`,
      'Write one "key: value" on each line.',
    );
  }
  const known = Object.keys(schema.properties);
  const config = Object.fromEntries(
    Object.entries(valueOf(document, file)).filter(([key, value]) => known.includes(key) && value !== null),
  );
  if (!validate(config)) {
    const { instancePath, message, params } = validate.errors?.[0] ?? { instancePath: '', params: {} };
    const path = instancePath.split('/').slice(1);
    const allowed = (params as { allowedValues?: string[] }).allowedValues;
    const { description } = schema.properties[path[0] as keyof typeof schema.properties];
    const wanted = allowed
      ? `must be one of ${allowed.join(', ')}`
      : message?.replace('be array', 'be a list, one "- " line each');
    throw misuse(
      `${file}:${lineOf(document.getIn(path, true))}: ${path.join('.')} ${wanted}.`,
      `Correct it. ${description}`,
    );
  }
  const warnings = unknownKeys(document.contents, schema, []).map(({ key, name, nearest }) =>
    warning(
      'config-unknown-key',
      { file, line: lineOf(key) },
      `"${name}" is no setting.`,
      `Did you mean "${nearest}"?`,
    ),
  );
  return { config: config as Config, warnings };
}

const STYLE = { lineWidth: 0, flowCollectionPadding: false };

/** Only the lines of this top-level key are written again, with their comments. */
function editKey(text: string, key: string, edit: (document: Document) => void): string {
  const { contents } = parseDocument(text);
  const pair = isMap(contents) ? contents.items.find((each) => String(each.key) === key) : undefined;
  const [from, to] =
    isMap(contents) && (contents.flow || contents.range?.[0] !== text.lastIndexOf('\n', contents.range?.[0]) + 1)
      ? [0, text.length]
      : isNode(pair?.key)
        ? [pair.key.range?.[0] ?? 0, (isNode(pair.value) ? pair.value : pair.key).range?.[2] ?? 0]
        : [text.length, text.length];
  const part = parseDocument(text.slice(from, to));
  edit(part);
  const before = text.slice(0, from);
  const gap = before === '' || before.endsWith('\n') ? '' : '\n';
  const isCutShort = to > from && text[to - 1] !== '\n' && text[to] === '\n';
  return `${before}${gap}${part.toString(STYLE)}${text.slice(isCutShort ? to + 1 : to)}`;
}

export function withSetting(text: string, key: string, value: string | string[]): string {
  return editKey(text, key, (document) => {
    const old = document.get(key, true);
    const kept = (each: string): unknown =>
      (isSeq(old) && old.items.find((item) => String(item) === each)) || document.createNode(each);
    if (isSeq(old) && Array.isArray(value)) old.items = value.map(kept);
    else document.set(key, value);
  });
}

export function withInstruction(text: string, entry: { path: string; notes?: string }): string {
  const path = ['customInstructions', 'docs'];
  return editKey(text, 'customInstructions', (document) => {
    if (!isMap(document.get('customInstructions'))) document.set('customInstructions', document.createNode({}));
    const docs = document.getIn(path);
    if (!isSeq(docs)) return document.setIn(path, document.createNode([entry]));
    if (docs.items.length === 0) docs.flow = false;
    docs.add(document.createNode(entry));
  });
}

/** Each name under which someone may expect settings to be read. */
const NAMES = CONFIG_FILES.flatMap((name) => [name, name.replace(/yaml$/, 'yml')]);

function ignored(file: string, used: string | undefined): Finding {
  return warning(
    'config-ignored',
    { file, line: 1 },
    `This file is ignored: a repository has one config, ${used ?? CONFIG_FILES[0]} at its root.`,
    'Move the settings that you want there, and delete this file.',
  );
}

/**
 * Warns of configs other than `used` from this folder up to the root. It costs only a few `stat` calls, so every
 * command runs it.
 */
export function ignoredConfigsAbove(folder: string, root: string, used: string | undefined): Finding[] {
  const here = NAMES.map((name) => join(folder, name))
    .filter((path) => existsSync(path))
    .map((path) => relative(root, path).split(sep).join('/'))
    .filter((file) => file !== used)
    .map((file) => ignored(file, used));
  return folder.length > root.length ? [...here, ...ignoredConfigsAbove(dirname(folder), root, used)] : here;
}

/** Warns of configs in subfolders, except in test fixtures. This is slower, since git walks the whole tree. */
export function ignoredConfigsBelow(root: string, used: string | undefined): Finding[] {
  const patterns = NAMES.map((name) => `*/${name}`);
  const list = ['--no-literal-pathspecs', 'ls-files', '-z', '--cached', '--others', '--exclude-standard', '--'];
  return [...new Set(fields(runGit(root, [...list, ...patterns]).stdout))]
    .filter((file) => !isTestFile(file) && existsSync(join(root, file)))
    .map((file) => ignored(file, used));
}
