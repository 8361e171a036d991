import { diffRuns } from '../../../core/diff-runs.ts';
import { descendantsOf, spliced } from '../../../testing/syntax/nodes.ts';
import { isParsed, listScripts, readSource, type Source, type Syntax } from '../../../testing/syntax/source.ts';
import type { ChangedFile } from '../change.ts';

export const WORD = /[A-Za-z_$][\w$]*/g;
const NAME = /identifier$|^(name|constant|identifier_pattern)$|_pattern$/;
const DECLARES = /declarat|definition|_item$|_spec$|parameter|assignment|method$|function|^class$|_pattern$|^for_/;

function namesIn(source: Source | undefined): string[] {
  if (!isParsed(source) || listScripts(source)) return source?.text.match(WORD) ?? [];
  return descendantsOf(source.root).flatMap(({ type, text, children }) =>
    children.length === 0 && NAME.test(type) ? text : [],
  );
}

/** The names that a file gives to its own functions, variables and parameters. */
function declaredIn(source: Source | undefined): string[] {
  const isDeclared = (node: Syntax): boolean => {
    const { field, parent } = node;
    const isTarget = field === 'name' || field === 'left' || field === 'pattern' || field === 'declarator';
    if (!parent) return false;
    if (isTarget && DECLARES.test(parent.type)) return true;
    const isPart = /^(expression_list|variable_name)$/.test(parent.type) || /^(property|attribute)$/.test(field ?? '');
    return parent.type.endsWith('parameters') || field === 'parameter' || (isPart && isDeclared(parent));
  };
  const names = isParsed(source) ? descendantsOf(source.root).filter(({ type }) => NAME.test(type)) : [];
  return names.filter(isDeclared).map(({ text }) => text);
}

/** Old name -> new name, for each declared name that the change retired and replaced with one that it made up. */
export function findRenames(code: readonly ChangedFile[]): Map<string, string> {
  const [befores, afters] = [code.map(({ before }) => before), code.map(({ after }) => after)];
  const [old, now, declared] = [
    new Set(befores.flatMap(namesIn)),
    new Set(afters.flatMap(namesIn)),
    new Set(befores.flatMap(declaredIn)),
  ];
  const renames = new Map<string, string>();
  for (const { before, after } of code) {
    const [oldLines = [], newLines = []] = [before, after].map((source) => source?.text.split('\n'));
    for (const { removed, added } of diffRuns(oldLines, newLines, (line) => line.trim())) {
      const shapeOf = (line: string): string => line.trim().replace(WORD, '_');
      const byShape = new Map(added.toReversed().map((line) => [shapeOf(line), line]));
      removed.forEach((line, at) => {
        const other = shapeOf(added[at] ?? '') === shapeOf(line) ? added[at] : byShape.get(shapeOf(line));
        const words = other?.match(WORD) ?? [];
        line.match(WORD)?.forEach((word, index) => {
          const name = words[index];
          if (name && declared.has(word) && !now.has(word) && !old.has(name) && !renames.has(word))
            renames.set(word, name);
        });
      });
    }
  }
  return renames;
}

/** The old file as it would be had only the renames been made. Strings and comments stay. */
export async function withRenames(
  source: Source | undefined,
  renames: ReadonlyMap<string, string>,
): Promise<Source | undefined> {
  if (!source || renames.size === 0) return source;
  const { path, text } = source;
  if (!isParsed(source) || listScripts(source))
    return readSource(
      path,
      text.replace(WORD, (word) => renames.get(word) ?? word),
      isParsed(source),
    );
  const splices = descendantsOf(source.root)
    .filter((node) => node.children.length === 0 && NAME.test(node.type) && renames.has(node.text))
    .map(({ from, to, text: name }) => ({ from, to, text: renames.get(name) ?? name }));
  return splices.length > 0 ? readSource(path, spliced(text, splices)) : source;
}
