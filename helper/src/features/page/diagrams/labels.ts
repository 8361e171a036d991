import type { Area } from './graph.ts';

export const FONT = 'system-ui,sans-serif';
export const FONT_SIZE = 13;
export const LINE_HEIGHT = 17;

const ENTITIES = new Map(
  Object.entries({ lt: '<', gt: '>', amp: '&', quot: '"', apos: "'", nbsp: ' ', rarr: '→', larr: '←', mdash: '—' }),
);

export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function decoded(entity: string, name: string): string {
  const code = Number(name.replace(/^x/, '0x'));
  return code >= 32 && code <= 0x10ffff ? String.fromCodePoint(code) : (ENTITIES.get(name) ?? entity);
}

/** A Mermaid label as plain text. Emphasis is dropped; any other markup stays as the words it is. */
export function labelOf(source: string): string {
  return source
    .trim()
    .replace(/^"([^]*)"$/, '$1')
    .replace(/^`([^`]*)`$/, (_, text: string) => text.replaceAll('**', ''))
    .replace(/<br\s*\/?>|\\n/gi, '\n')
    .replace(/<\/?(?:b|i|em|strong|code|small|sub|sup)>/gi, '')
    .replace(/(?:&#?|#)(\w+);/g, decoded);
}

/** The reader's font is unknown, so this errs on the wide side. */
export function widthOf(line: string): number {
  let ems = 0;
  for (const character of line) {
    if (character >= '\u2e80') ems += 1.1;
    else if (character >= '\u0300' && character <= '\u036f') continue;
    else if (" iljtfr.,:;'|!()[]/-".includes(character)) ems += 0.38;
    else if ('mwMW@%'.includes(character) || character >= '\u2010') ems += 0.95;
    else ems += character >= 'A' && character <= 'Z' ? 0.72 : 0.63;
  }
  return Math.ceil(ems * FONT_SIZE);
}

export function linesOf(label: string, most: number): string[] {
  return label.split('\n').flatMap((paragraph) => {
    const lines = [''];
    for (const word of paragraph.trim().split(/(?<=[ \u3000-\u9fff])/)) {
      const line = lines.pop() ?? '';
      lines.push(...(line && widthOf((line + word).trimEnd()) > most ? [line, word] : [line + word]));
    }
    return lines.map((line) => line.trim());
  });
}

export function areaOf(label: string, most: number, padX: number, padY: number): Area {
  // An author who broke the lines has chosen their length.
  const lines = linesOf(label, label.includes('\n') ? most * 1.3 : most);
  const width = Math.max(...lines.map(widthOf)) + padX;
  return { x: 0, y: 0, lines, width, height: lines.length * LINE_HEIGHT + padY };
}
