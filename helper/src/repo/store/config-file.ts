import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { isMap, isNode, isSeq, parseDocument, type Document } from 'yaml';
import validate from '../../../generated/config.cjs';
import schema from '../../../schemas/config.schema.json';
import { warning, type Finding } from '../../core/documents/finding.ts';
import { readYamlFile } from '../../core/documents/yaml-file.ts';
import type { Config } from '../../core/process/config.ts';
import { CONFIG_FILES, isTestFile } from '../../core/process/layout.ts';
import { fields, runGit } from '../git/git.ts';

/** Keys of the Python the-loop, whose config files are read as they are. */
const FOREIGN_KEYS =
  `$schema version workflow ticketing repository tooling apiSpec design autonomy security tdd minimalism tokenEconomy
  selfImprovement contextManagement userInteraction externalTools localOrchestration notifications reviews graph routing hooks
  observability personas messaging webhooks polling testing.gherkinDocstrings`.split(/\s+/);

export function readConfigFile(root: string, file: string): { config: Config; warnings: Finding[] } {
  return readConfig(readFileSync(join(root, file)), file);
}

export function readConfig(bytes: Buffer, file: string): { config: Config; warnings: Finding[] } {
  const { value, unknownKeys, assertValid } = readYamlFile(bytes, file, schema);
  assertValid(validate);
  const warnings = unknownKeys
    .filter(({ name }) => !FOREIGN_KEYS.includes(name))
    .map(({ name, nearest, line }) =>
      warning('config-unknown-key', { file, line }, `"${name}" is no setting.`, `Did you mean "${nearest}"?`),
    );
  return { config: value, warnings };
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
