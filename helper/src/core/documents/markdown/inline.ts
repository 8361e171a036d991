export const CODE_SPAN = /(?<!`)(`{1,8})(?!`)([^]{1,4000}?)(?<!`)\1(?!`)/g;

/** A word of a script other than Latin, as it opens an id: `要件1`, `Задача 2`. */
export const FOREIGN_WORD = String.raw`[\u0370-\u1dff\u3040-\ud7a3]{1,12}[ -]?`;

export function folded(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

/** Blanks comments out, so that lines and offsets stay as they are. */
export function withoutComments(text: string): string {
  return text.replace(/<!--[^]*?(?:-->|$)/g, (comment) => comment.replace(/[^\n]/g, ' '));
}

/** What the first comment says. */
export function commentIn(text: string): string | undefined {
  const from = text.indexOf('<!--') + '<!--'.length;
  const to = text.indexOf('-->', from);
  return from >= '<!--'.length && to >= 0 ? text.slice(from, to) : undefined;
}

/** Fills each code span with backticks, so that a pattern finds nothing inside and offsets stay as they are. */
export function withoutCode(text: string): string {
  return text.replace(CODE_SPAN, (span) => '`'.repeat(span.length));
}

/** The words alone: no comments, no emphasis, full-width forms made plain. */
export function bare(text: string): string {
  if (!/[^ -~\n]|[*_<]/.test(text)) return folded(text);
  return folded(
    withoutComments(text)
      .normalize('NFKC')
      .replace(/\*+|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])/gu, ''),
  );
}

/** The words as a reader sees them: no comments and no emphasis, but code and a lone `*` as they are. */
export function readable(text: string): string {
  if (!/[^ -~\n]|[*_<]/.test(text)) return folded(text);
  const pieces = new RegExp(String.raw`${CODE_SPAN.source}|\s\*\s|(\*+|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}]))`, 'gu');
  return folded(
    withoutComments(text)
      .normalize('NFKC')
      .replace(pieces, (found, _ticks, _code, emphasis?: string) => (emphasis ? '' : found)),
  );
}

/** Blanks out remarks in round brackets. */
export function withoutRemarks(text: string): string {
  return text.replace(/\([^()]*(?:\([^()]*\)[^()]*)?\)|（[^（）]*）/g, (remark) => ' '.repeat(remark.length));
}
