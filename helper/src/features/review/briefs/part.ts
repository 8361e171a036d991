/**
 * One block of what a gate shows, as Markdown. The page draws criteria, files, runs, reviews and quotations in its own
 * way. It shows a remark as it is, and keeps the terms in the whole brief.
 */
export interface GatePart {
  kind: 'criteria' | 'files' | 'runs' | 'reviews' | 'quotation' | 'remark' | 'terms';
  text: string;
}

/** The parts that have something to say. */
export function gateParts(...given: [GatePart['kind'], string | false | undefined][]): GatePart[] {
  return given.flatMap(([kind, text]) => (text ? { kind, text } : []));
}

/** Parts of one line each stand together, with no blank line between them. */
export function partsText(parts: readonly GatePart[]): string {
  const isLine = (at: number): boolean => parts[at]?.text.includes('\n') === false;
  return parts.map(({ text }, at) => (at === 0 ? '' : isLine(at) && isLine(at - 1) ? '\n' : '\n\n') + text).join('');
}
