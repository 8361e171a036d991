const UNUSUAL = /[\u00a0\u3000・＃＊－０-９．［］]/;
const INDENT = String.raw`[ \t\u00a0\u3000]*`;
const MARKER = String.raw`[#＃]{1,6}|[-*+－＊・]|[\d０-９]{1,9}(?:[.．][\d０-９]{1,9}|[.)．）])`;
const LEAD = new RegExp(
  String.raw`^(${INDENT})(?:(${MARKER})(${INDENT})([[［][ xXｘＸ\u00a0\u3000]?[\]］]${INDENT})?)?`,
  'gm',
);

function plain(text: string): string {
  return text.replaceAll('・', '-').normalize('NFKC');
}

/**
 * Word processors put no-break spaces where Markdown needs plain ones, and input methods type full-width markers with no
 * space after them: `１．`, `・`, `［ｘ］`. Only the start of a line changes, and no line is added.
 */
export function withPlainMarkers(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  return text.replace(LEAD, (_, indent: string, marker = '', gap = '', box = '') => {
    const [sign, tick] = [plain(marker as string), plain(box as string)];
    const space = plain(gap as string) || (sign === marker && tick === box ? '' : ' ');
    return `${plain(indent.replaceAll('\u3000', '  '))}${sign}${space}${tick === box ? tick : `${tick.trimEnd()} `}`;
  });
}
