import type { Diff } from '../../core/process/snapshot.ts';
import { diffTrees, readBlobs } from '../../repo/git/diff.ts';
import { objectOf } from '../../repo/git/status.ts';
import { LARGEST_STORED } from '../../repo/git/tree.ts';

/** Languages in which the space between two tokens means nothing. */
const FREE_FORM = /\.([cm]?[jt]sx?|json|go|rs|java|kt|swift|cs|[ch](pp)?|dart)$/;
/** A string, a comment, a `return` that ends its line, a word or a sign. */
const TOKEN = /(["'])(?:\\.|(?!\1).)*\1|`[^`]*`|(?:\/\/|# ).*|return;?\s*\n|\w+|[;,]\s*\n|\S/g;

/** A formatter chooses quotes and semicolons, a list's last comma, and the brackets of `(x) => x`. */
function tokensOf(text: string): string {
  const tokens = (`${text}\n`.match(TOKEN) ?? []).flatMap((token, at, all) => {
    if (/^return\W/.test(token)) return 'return;';
    // These two count for nothing only at the end of a line.
    const isOptional = /^;\s/.test(token) || (/^,\s/.test(token) && /^[)\]}]$/.test(all[at + 1] ?? ''));
    return isOptional ? [] : token.trimEnd().replace(/^'(.*)'$/, '"$1"');
  });
  return tokens.join('\0').replace(/\(\0(\w+)\0\)(?=\0=\0>)/g, '$1');
}

/** Each line that has text, after how many blocks it is in. */
function withDepths(lines: string[]): [depth: number, text: string][] {
  let indents: number[] = [];
  return lines
    .filter((line) => line.trim())
    .map((line) => {
      const indent = line.search(/\S/);
      indents = [...indents.filter((each) => each < indent), indent];
      return [indents.length, line.trim()];
    });
}

/** Python's lines, where one that is wrapped inside brackets is joined again. */
function statementsOf(text: string): string[] {
  const statements: string[] = [];
  let open = 0;
  for (const line of text.split('\n')) {
    statements.push(open > 0 ? `${statements.pop()}\n${line}` : line);
    for (const token of line.match(TOKEN) ?? []) open += Number('([{'.includes(token)) - Number(')]}'.includes(token));
  }
  return statements;
}

/** What is left of a file without its layout. In an unknown language, that is all but blank lines and the width of indents. */
function withoutLayout(path: string, bytes: Buffer): string {
  const text = bytes.toString('latin1');
  if (FREE_FORM.test(path)) return tokensOf(text);
  if (!/\.pyi?$/.test(path)) return JSON.stringify(withDepths(text.split('\n')));
  return JSON.stringify(withDepths(statementsOf(text)).map(([depth, statement]) => [depth, tokensOf(statement)]));
}

/** Whether one change differs from another only in the layout of its own files. */
export function isReformatted(root: string, before: Diff, after: Diff): boolean {
  const paths = new Set([...before.changes, ...after.changes].map(({ path }) => path));
  const differing = diffTrees(root, before.tree, after.tree).filter(({ path }) => paths.has(path));
  const objects = differing.flatMap(({ before: old, now }) => [objectOf(old), objectOf(now)]);
  const blobs = readBlobs(root, objects.filter(Boolean), LARGEST_STORED);
  return differing.every(({ path, before: oldId = '', now: id = '' }) => {
    const [old, now] = [blobs.get(objectOf(oldId)), blobs.get(objectOf(id))];
    return old && now && oldId.slice(0, 6) === id.slice(0, 6) && withoutLayout(path, old) === withoutLayout(path, now);
  });
}
