import { MOST, unreadable, type Line } from './graph.ts';

// beautiful-mermaid skips a line that it cannot parse, so it is given only the forms that it is known to draw.

export type ModelKind = 'classDiagram' | 'erDiagram';

const NAME = String.raw`[\p{L}\p{N}_]+(?:[-.][\p{L}\p{N}_]+)*`;
const ARROW = String.raw`<\|--|<\|\.\.|\*--|o--|-->|--\*|--o|--\|>|\.\.>|\.\.\|>|<--|<\.\.|--`;
const END = String.raw`\|\||\|o|o\||\}\||\|\{|\}o|o\{`;
const form = (pattern: string): RegExp => new RegExp(`^${pattern}$`, 'u');

const FORMS = {
  classDiagram: {
    opening: form(String.raw`class ${NAME}(?:~\w+~)? ?\{`),
    member: form('[^{}]+'),
    single: form(String.raw`(?:class ${NAME}(?:~\w+~)?|${NAME} ?: ?(?!.*(?:--|\.\.)).+)`),
    link: form(`(${NAME}) ?("[^"]*")? ?(${ARROW}) ?("[^"]*")? ?(${NAME}) ?(: ?.+)?`),
  },
  erDiagram: {
    opening: form(String.raw`${NAME} ?\{`),
    member: form(String.raw`[^\s{}]+ [^\s{}]+(?: [PFU]K(?:, ?[PFU]K)*)?(?: "[^"]*")?`),
    single: form(NAME),
    link: form(String.raw`(${NAME}) ?((?:${END})(?:--|\.\.)(?:${END})) ?(${NAME}) ?(: ?.+)`),
  },
};

function respelled(kind: ModelKind, line: Line): string {
  const { text } = line;
  const link = FORMS[kind].link.exec(text);
  const annotation = /^(<<\w+>>) ?(\w+)$/.exec(text);
  // The library drops a link that ends in `}o`, and draws `o{` the same at either end.
  if (link)
    return link
      .slice(1)
      .filter(Boolean)
      .join(' ')
      .replace(/ \}o(?=--|\.\.)/, ' o{');
  if (annotation && kind === 'classDiagram') return `class ${annotation[2]} { ${annotation[1]} }`;
  if (!FORMS[kind].single.test(text)) throw unreadable(line);
  return kind === 'erDiagram' ? `${text} {\n}` : text;
}

/** The library reads `type name` and not `name: type`, and keys only with spaces between them. */
function memberOf(kind: ModelKind, text: string): string {
  return kind === 'erDiagram'
    ? text.replace(/(?<= [PFU]K),/g, ' ')
    : text.replace(/^([-+#~]?) ?(\w+) ?: ?(\S+)$/, '$1$3 $2');
}

export function modelSource(kind: ModelKind, [header, ...lines]: readonly Line[]): string {
  if (header && header.text !== kind) throw unreadable(header);
  if (lines.length > MOST.links) throw new Error(`It is over ${MOST.links} lines. Split the diagram.`);
  const statements: string[] = [];
  let open: Line | undefined;
  for (const line of lines.filter(({ text }) => !/^(?:direction|style|classDef) \w/.test(text))) {
    if (open) {
      if (line.text === '}') open = undefined;
      else if (!FORMS[kind].member.test(line.text)) throw unreadable(line);
      statements.push(memberOf(kind, line.text));
    } else {
      if (FORMS[kind].opening.test(line.text)) open = line;
      statements.push(open ? line.text : respelled(kind, line));
    }
  }
  if (open) throw unreadable(open, 'has no "}"');
  if (statements.length === 0) throw new Error('There is nothing to draw.');
  // The library decodes entities before it parses, which would let `&#10;` start a line that was never checked.
  return [kind, ...statements].join('\n').replace(/&(?!lt;|gt;|amp;)/g, '&amp;');
}
