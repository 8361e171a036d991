import { bare, FOREIGN_WORD, withoutRemarks } from './markdown/inline.ts';

/** The ids that a field may name, in the order of their document. */
export interface Known {
  ids: readonly string[];
  /** The positions of the ids that a name stands for: `R1` is all of its criteria. */
  positions: (name: string) => number[];
}

const ID = String.raw`(?:[A-Z]{1,3}-?|${FOREIGN_WORD})?\d+[a-z]?(?:\.\d+[a-z]?)?`;
const REFERENCE = new RegExp(
  String.raw`^(?:[Tt]asks? |[Rr]ows? |[Rr]eq[a-z]*\.? )?(${ID})(?:\s*(?:[-–~〜]|\.\.+|to|—(?=\S))\s*(${ID}))?(?![\w-]|\.\d)(.*)$`,
);
const SEPARATOR = /[,/+&、・،]| and /;
const FOREIGN_LEAD = new RegExp(`^${FOREIGN_WORD}(?=\\d)`);

export function knownIds(ids: readonly string[], spellings: (name: string) => string[] = (name) => [name]): Known {
  const index = new Map<string, number[]>();
  ids.forEach((id, position) => {
    for (const name of new Set([id, id.replace(/\..*/, '')]))
      index
        .set(name, index.get(name) ?? [])
        .get(name)
        ?.push(position);
  });
  const exact = new Map(ids.map((id, position) => [id, [position]]));
  const lookUp = (name: string): number[] | undefined => exact.get(name) ?? index.get(name);
  return {
    ids,
    positions: (name) => [name, name.replace(FOREIGN_LEAD, '')].flatMap(spellings).map(lookUp).find(Boolean) ?? [],
  };
}

/** The full id at the end of a range, which may be written short: `R2.1–2.2`, `R1.1–3`. */
function rangeEnd(from: string, to: string): string {
  if (/^\D/.test(to)) return to;
  return from.includes('.') && !to.includes('.') ? from.replace(/[^.]*$/, to) : from.replace(/\d.*/, to);
}

/** A range runs over the ids that exist, so its size never depends on the numbers in it. */
function resolve(from: string, to: string | undefined, { ids, positions }: Known): string[] {
  const names = to === undefined ? [from] : [from, rangeEnd(from, to)];
  const found = names.map(positions);
  const unknown = names.filter((_, index) => found[index]?.length === 0);
  if (unknown.length > 0)
    return names.flatMap((name, index) =>
      unknown.includes(name) ? [name] : (found[index] ?? []).map((at) => ids[at] ?? ''),
    );
  const all = found.flat().sort((a, b) => a - b);
  return to === undefined ? all.map((at) => ids[at] ?? '') : ids.slice(all[0], (all.at(-1) ?? 0) + 1);
}

/**
 * The ids that a field's value names. Unknown ones are kept as written.
 * With `proseEnds`, words after an id close the list until a semicolon, because a command may follow: `T1 — pytest a/1`.
 */
export function readReferences(value: string, known: Known, { proseEnds = false } = {}): string[] {
  const ids: string[] = [];
  for (const clause of withoutRemarks(bare(value))
    .replaceAll('`', '')
    .split(/[;·。]/)) {
    for (const part of clause
      .split(SEPARATOR)
      .map((each) => each.trim())
      .filter(Boolean)) {
      const [, from, to, rest] = REFERENCE.exec(part) ?? [];
      const isNumberInProse =
        from !== undefined && /^\d/.test(from) && /^ \p{L}/u.test(rest ?? '') && known.positions(from).length === 0;
      if (/^all\s*([.:–—-]|$)/i.test(part)) ids.push(...known.ids);
      else if (from && !isNumberInProse) ids.push(...resolve(from, to, known));
      if (proseEnds && (rest === undefined || /\p{L}/u.test(rest))) break;
    }
  }
  return [...new Set(ids)];
}
