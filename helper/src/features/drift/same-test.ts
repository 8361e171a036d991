// Whether a landed test has to be run again in its old form. Where in doubt, it is.
import { posix } from 'node:path';
import { onceEach } from '../../core/once.ts';
import { isSnapshot } from '../../core/process/change/file-kinds.ts';
import { codeKey, descendantsOf, isWithin } from '../../testing/syntax/nodes.ts';
import { isParsed, type Source, type Syntax } from '../../testing/syntax/source.ts';
import { followTests, listInlineTests, listTests, type DeclaredTest } from '../../testing/syntax/tests.ts';
import type { History } from './history.ts';

const IMPORT = /^(import|from|use|using|require|#include)\b|^(const|let|var) [^=]{1,300}= require\(/;
const NAMES_SOMETHING = /(declaration|definition|_item|^method|^class)$|^export_statement$/;

/** The code of a test file that is in no test: its imports, helpers, tables and hooks. */
function partsOf(source: Source): Syntax[] {
  const tests = listTests(source).flatMap(({ nodes }) => nodes);
  const below = (node: Syntax): Syntax[] => {
    if (tests.some((test) => isWithin(node, test))) return [];
    if (tests.some((test) => isWithin(test, node))) return node.children.flatMap(below);
    // The call that opens a suite, and its title, check nothing.
    const isSuitesOwn =
      /^(call|call_expression|arguments|argument_list|arrow_function)$/.test(node.parent?.type ?? '') &&
      /^[\w.:$()]+$|^["'`]/.test(node.text);
    return node.isNamed && !isSuitesOwn ? [node] : [];
  };
  const inline = listInlineTests(source);
  return (inline.length > 0 ? inline : (source.root?.children ?? [])).flatMap(below);
}

/** Each name of an import, with the module that it comes from. */
function importedBy({ text }: Syntax): string[] {
  const module = /(?:\bfrom|require\()\s*["']?([\w./@:-]+)/.exec(text)?.[1] ?? '';
  return text.match(/[\w./@-]+/g)?.map((word) => `${word} ${module}`) ?? [];
}

/** Whether a new definition does nothing until a new test uses it. A hook runs by itself, and an old name is shadowed. */
function isInert(part: Syntax, old: Source): boolean {
  const name = descendantsOf(part).find(({ type }) => /identifier$|^(name|constant)$/.test(type))?.text ?? '';
  const isHook = /^\s*(@|#\[(?!derive))/.test(part.text) || /^(set_?up|tear_?down|pytest_|init$|TestMain$)/i.test(name);
  return NAMES_SOMETHING.test(part.type) && !isHook && !old.text.split(/[^\w$]+/).includes(name);
}

/** Whether a file has only gained tests, imports and definitions, or has been formatted. */
function hasOnlyGrown(old: Source | undefined, now: Source | undefined): boolean {
  if (!old || !now) return !old;
  if (!isParsed(old) || !isParsed(now))
    return isSnapshot(old.path)
      ? old.text.split('\n\n').every((part) => now.text.includes(part.trim()))
      : old.text === now.text;
  const [before, after] = [partsOf(old), partsOf(now)];
  const keysOf = (parts: Syntax[]): Set<string> =>
    new Set(parts.flatMap((part) => (IMPORT.test(part.text) ? importedBy(part) : codeKey(part))));
  const [had, has] = [keysOf(before), keysOf(after)];
  const isHarmless = (part: Syntax): boolean =>
    had.has(codeKey(part)) || IMPORT.test(part.text) || isInert(part, old) || part.type === 'identifier';
  return [...had].every((key) => has.has(key)) && after.every(isHarmless);
}

/** Whether the old text is the new one less some whole tests. That is the usual change, and needs no parse of the old. */
function hasOnlyMoreTests(old: string, now: Source): boolean {
  const [kept, added] = [new Set<string>(), [] as string[]];
  let [at, from] = [0, 0];
  const takes = (piece: string): boolean => {
    const text = piece.replace(/^[\s;]+|[\s;]+$/g, '');
    while (/[\s;]/.test(old.charAt(at))) at++;
    if (!old.startsWith(text, at)) return false;
    at += text.length;
    return true;
  };
  for (const { nodes, name, suites } of listTests(now)) {
    const [start = 0, end = 0] = [nodes[0]?.from, nodes.at(-1)?.to];
    if (start < from) continue;
    if (!takes(now.text.slice(from, start))) return false;
    if (takes(now.text.slice(start, end))) kept.add([...suites, name].join());
    else added.push([...suites, name].join());
    from = end;
  }
  // A second test of one name may take the place of the first.
  return takes(now.text.slice(from)) && /^[\s;]*$/.test(old.slice(at)) && !added.some((name) => kept.has(name));
}

/** Gives a function that tells whether a file is the same at two moments or, up to now, has only gained whole tests. */
export function makeIsIntact({ isChanged, sourceAt, versionAt, versionsOf }: History) {
  const intactVersions = onceEach(async (path) => {
    const now = await sourceAt(0, path);
    const isIntact = (text: string | undefined): boolean =>
      text === undefined || (isParsed(now) && hasOnlyMoreTests(text, now));
    return new Set(versionsOf(path).flatMap(([key, text]) => (isIntact(text) ? key : [])));
  });
  return async (path: string, landed: number, later: number): Promise<boolean> =>
    !isChanged(path, landed, later) || (later === 0 && (await intactVersions(path)).has(versionAt(landed, path)));
}

/** Gives a function that tells whether a test, and all that it may lean on, is at a later moment as it landed. */
export function makeSameness(
  { edited, isChanged, sourceAt }: History,
  ranFiles: ReadonlySet<string | undefined>,
  isIntact: ReturnType<typeof makeIsIntact>,
) {
  const grown = new Map<Source | undefined, Map<Source | undefined, boolean>>();
  async function isKept(path: string, landed: number, later: number): Promise<boolean> {
    if (await isIntact(path, landed, later)) return true;
    const [old, now] = [await sourceAt(landed, path), await sourceAt(later, path)];
    const known = grown.get(old) ?? new Map<Source | undefined, boolean>();
    grown.set(old, known.set(now, known.get(now) ?? hasOnlyGrown(old, now)));
    return known.get(now) === true;
  }
  return async (file: string, test: DeclaredTest | undefined, landed: number, later: number): Promise<boolean> => {
    const others = edited.filter((path) => path !== file && isChanged(path, landed, later));
    const isWhole = await isIntact(file, landed, later);
    const text = others.length > 0 ? ((await sourceAt(isWhole ? later : landed, file))?.text ?? '') : '';
    const isHelper = (path: string): boolean => {
      if (isSnapshot(path) && path.endsWith('.snap')) return path.includes(posix.basename(file));
      const isNamed =
        text.includes(posix.parse(path).name) || (path.endsWith('.go') && posix.dirname(path) === posix.dirname(file));
      return path.endsWith('.rs') ? /(^|\/)tests\//.test(path) && !ranFiles.has(path) : !ranFiles.has(path) || isNamed;
    };
    for (const path of [file, ...others.filter(isHelper)]) if (!(await isKept(path, landed, later))) return false;
    if (isWhole) return true;
    const [old, now] = [listTests(await sourceAt(landed, file)), listTests(await sourceAt(later, file))];
    return test !== undefined && followTests(old, now)(test)?.key === test.key;
  };
}
