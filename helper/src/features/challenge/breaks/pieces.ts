// Finds the smallest pieces in which an edited statement differs from what it was.
//
//     if (user.active)                      save(order, 3)
//     if (user.active && !user.banned)      save(order, 5, { retry: true })
//         ^^^^^^^^^^^^^^^^^^^^^^^^^^^                   ^^^^^^^^^^^^^^^^^^
import { diffRuns } from '../../../core/diff-runs.ts';
import type { Language } from '../../../testing/syntax/languages.ts';
import { codeKey, descendantsOf, isStatement, LITERAL, withoutBrackets } from '../../../testing/syntax/nodes.ts';
import type { Syntax } from '../../../testing/syntax/source.ts';

export interface Piece {
  from: number;
  to: number;
  /** What stood there. Absent where the code was rewritten, and the old text may well mean the same. */
  old?: string;
}

const TYPES =
  /^(type(_\w+)?|\w+_type|type_identifier|\w*modifiers?|\w*_specifier|\w+_annotation|attribute_list|lifetime|where_clause|throws)$/;
const CAST = /^(as|satisfies|non_null|cast|type_cast)_expression$|^type_assertion$/;
const OPERATOR = /^(and|or|not|in|is|not in|is not|instanceof|typeof)$|^[^\w(),;{}]+$/;
/** The statements in these are judged by themselves. */
const BRANCH = /^(else|catch|finally|except)(_clause)?$/;

function withoutCasts(given: Syntax): Syntax {
  const node = withoutBrackets(given);
  const value = CAST.test(node.type) && node.children.find(({ isNamed, type }) => isNamed && !TYPES.test(type));
  return value ? withoutCasts(value) : node;
}

export function findPieces(was: Syntax, is: Syntax, language: Language): Piece[] {
  const keyOf = (node: Syntax): string => codeKey(node, language);
  const matters = (node: Syntax): boolean =>
    node.isNamed
      ? !TYPES.test(node.type) &&
        !BRANCH.test(node.type) &&
        !language.blocks.test(node.type) &&
        !isStatement(node, language)
      : OPERATOR.test(node.type) && node.type !== ':';
  const holds = (outer: Syntax, inner: Syntax): boolean =>
    outer.text.length < 2000 && descendantsOf(outer).some((node) => node !== outer && keyOf(node) === keyOf(inner));

  function inChildren(old: Syntax, now: Syntax): Piece[] {
    const [olds, nows] = [old.children.filter(matters), now.children.filter(matters)];
    return diffRuns(olds, nows, keyOf).flatMap(({ removed, added, oldAt, newAt }) => {
      if (removed.length === added.length) return added.flatMap((node, at) => compare(removed[at] as Syntax, node));
      // A function that takes another parameter does the same until its body uses it.
      if (/parameter/.test(now.type)) return [];
      const whole = { from: added[0]?.from ?? now.from, to: added.at(-1)?.to ?? now.to };
      if (removed.length > 0 && added.length > 0) return whole;
      // From one neighbour to the next, so that the commas come out right.
      const span = (parent: Syntax, nodes: Syntax[], at: number, length: number): [number, number] => {
        const bracket = (node: Syntax | undefined): number => Number(/^[()[\]{}]$/.test(node?.type ?? ''));
        const [first, last] = [bracket(parent.children[0]), bracket(parent.children.at(-1))];
        return [nodes[at - 1]?.to ?? parent.from + first, nodes[at + length]?.from ?? parent.to - last];
      };
      const [[from, to], [oldFrom, oldTo]] = [
        span(now, nows, newAt, added.length),
        span(old, olds, oldAt, removed.length),
      ];
      const hasStatements = descendantsOf(now).some(
        (node) =>
          node.from >= from &&
          node.to <= to &&
          node.parent === now &&
          !matters(node) &&
          node.isNamed &&
          !TYPES.test(node.type),
      );
      return hasStatements ? whole : { from, to, old: old.text.slice(oldFrom - old.from, oldTo - old.from) };
    });
  }

  function compare(given: Syntax, taken: Syntax): Piece[] {
    const [old, now] = [withoutCasts(given), withoutCasts(taken)];
    if (keyOf(old) === keyOf(now)) return [];
    const piece = { from: taken.from, to: taken.to };
    const isLeaf = (node: Syntax): boolean =>
      node.children.length === 0 || (LITERAL.test(node.type) && !/composite|func/.test(node.type));
    const isList = old.type === now.type && /^[([{]/.test(now.children[0]?.type ?? '');
    if ((isLeaf(old) && isLeaf(now)) || (!isList && (holds(now, old) || holds(old, now))))
      return [{ ...piece, old: given.text }];
    return old.type === now.type ? inChildren(old, now) : [piece];
  }

  const kindOf = ({ type }: Syntax): string => type.replace('lexical_', 'variable_');
  return isStatement(is, language) && kindOf(was) === kindOf(is) && is.children.length > 0
    ? inChildren(was, is)
    : compare(was, is);
}
