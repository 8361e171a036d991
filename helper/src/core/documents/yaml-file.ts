// A YAML file that a person types, read against its schema.

import type { ValidateFunction } from 'ajv';
import { closest } from 'fastest-levenshtein';
import type { Document } from 'yaml';
import { messageOf, misuse } from '../failure.ts';
import { isTooNested, LARGEST_CONFIG, MOST_ALIASES } from './limits.ts';
import { decode } from './markdown/encoding.ts';
import { loadYaml } from './markdown/yaml.cts';

export interface Shape {
  properties?: Record<string, Shape>;
  items?: Shape;
  description?: string;
  [keyword: string]: unknown;
}

export interface UnknownKey {
  /** With the keys above it, joined by dots. */
  name: string;
  nearest: string;
  line: number;
}

export interface YamlFile {
  /** Empty for a file with nothing in it. A key with no value is left out. */
  value: Record<string, unknown>;
  unknownKeys: UnknownKey[];
  lineAt: (path: readonly (string | number)[]) => number;
  /** Refuses a value that does not fit the schema. */
  assertValid: (validate: ValidateFunction) => void;
}

function valueOf(document: Document, file: string): object | null {
  try {
    return document.toJS({ maxAliasCount: MOST_ALIASES }) as object | null;
  } catch (thrown) {
    throw misuse(`${file}:1: ${messageOf(thrown)}.`, 'Write the values out in place of the aliases.');
  }
}

function adviceAt(shape: Shape | undefined, [key, ...rest]: readonly string[]): string | undefined {
  const inner = key === undefined ? undefined : (shape?.items ?? shape?.properties?.[key]);
  return (inner && adviceAt(inner, rest)) ?? shape?.description;
}

export function readYamlFile(bytes: Buffer, file: string, schema: Shape): YamlFile {
  if (bytes.length > LARGEST_CONFIG) throw misuse(`${file} is over 64 KB.`, 'Keep only settings in it.');
  const { isMap, isNode, isSeq, LineCounter, parseDocument } = loadYaml();
  const lines = new LineCounter();
  const text = decode(bytes).text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  if (isTooNested(text)) throw misuse(`${file} is nested too deep.`, 'Flatten it.');
  const document = parseDocument(text, { lineCounter: lines, prettyErrors: false, logLevel: 'error' });
  const lineOf = (node: unknown): number => lines.linePos((isNode(node) && node.range?.[0]) || 0).line;
  const [fault] = document.errors;
  if (fault)
    throw misuse(
      `${file}:${lines.linePos(fault.pos[0]).line}: ${fault.message}.`,
      'Mend the YAML there. Indent with spaces, and put a value that holds ": " in quotes.',
    );
  const whole = valueOf(document, file);
  if (whole !== null && !isMap(document.contents))
    throw misuse(
      `${file}:${lineOf(document.contents)}: the settings are not a list of keys.`,
      'Write one "key: value" on each line.',
    );

  function findUnknown(node: unknown, { properties, items }: Shape, path: string[]): UnknownKey[] {
    if (isSeq(node) && items) return node.items.flatMap((item) => findUnknown(item, items, path));
    if (!isMap(node) || !properties) return [];
    return node.items.flatMap(({ key, value }) => {
      const name = [...path, String(key)].join('.');
      if (Object.hasOwn(properties, String(key))) return findUnknown(value, properties[String(key)] ?? {}, [name]);
      return { name, nearest: [...path, closest(String(key), Object.keys(properties))].join('.'), line: lineOf(key) };
    });
  }

  const isKnown = (key: string): boolean => Object.hasOwn(schema.properties ?? {}, key);
  const value = Object.fromEntries(Object.entries(whole ?? {}).filter(([key, each]) => isKnown(key) && each !== null));
  const lineAt: YamlFile['lineAt'] = (path) => lineOf(document.getIn(path, true));
  function assertValid(validate: ValidateFunction): void {
    if (validate(value)) return;
    const { instancePath, message, params } = validate.errors?.[0] ?? { instancePath: '', params: {} };
    const path = instancePath.split('/').slice(1);
    const allowed = (params as { allowedValues?: string[] }).allowedValues;
    const wanted = allowed
      ? `must be one of ${allowed.join(', ')}`
      : message?.replace('be array', 'be a list, one "- " line each').replace(/match pattern.*/, 'have another form');
    throw misuse(
      `${file}:${lineAt(path)}: ${path.join('.') || 'it'} ${wanted}.`,
      `Correct it. ${adviceAt(schema, path)}`,
    );
  }
  return { value, unknownKeys: findUnknown(document.contents, schema, []), lineAt, assertValid };
}
