import { pathFrom, type Disk } from './call.ts';
import { isKnown, TOO_MANY, UNKNOWN, type Piece, type Script, type Word } from './syntax.ts';

export interface Surroundings {
  cwd: string;
  disk: Disk;
  valueOf: (name: string) => string;
  outputOf: (script: Script) => string;
}

/** One argument during expansion: its text and, for matching its globs, a regular expression. */
interface Field {
  text: string;
  pattern: string;
  globs: number;
}

const EMPTY: Field = { text: '', pattern: '', globs: 0 };
const MOST_FIELDS = 1000;
const MOST_GLOBS = 5;

function valueOf(piece: Piece, around: Surroundings): string {
  switch (piece.kind) {
    case 'text':
    case 'glob':
      return piece.text;
    case 'choice':
      return `{${piece.texts.join(',')}}`;
    case 'home':
      return around.valueOf('HOME');
    case 'variable':
      return around.valueOf(piece.name);
    case 'output':
      return around.outputOf(piece.script).trimEnd();
    case 'opaque':
      piece.scripts.forEach(around.outputOf);
      return UNKNOWN;
  }
}

/** As in an assignment or a heredoc: nothing is split or matched. */
export function expandText(word: Word, around: Surroundings): string {
  return word.map((piece) => valueOf(piece, around)).join('');
}

function extend(field: Field, text: string, isGlob = false): Field {
  const pattern = isGlob
    ? ({ '*': '.*', '?': '.' }[text] ?? text.replace(/^\[!/, '[^'))
    : text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return { text: field.text + text, pattern: field.pattern + pattern, globs: field.globs + Number(isGlob) };
}

function match({ text, pattern, globs }: Field, { cwd, disk }: Surroundings): string[] {
  if (globs === 0 || !isKnown(text)) return [text];
  if (globs > MOST_GLOBS) return [TOO_MANY];
  if (text.includes('[:')) return [UNKNOWN];
  const patterns = pattern.split('/');
  let paths = [''];
  for (const [at, segment] of text.split('/').entries()) {
    const matcher = /[*?[]/.test(segment) ? new RegExp(`^${patterns[at]}$`, 's') : undefined;
    const namesIn = (folder: string): string[] =>
      disk
        .list(pathFrom(cwd, folder || '.'))
        .filter((name) => matcher?.test(name) && (segment.startsWith('.') || !name.startsWith('.')));
    paths = paths.flatMap((folder) => (matcher ? namesIn(folder) : [segment]).map((name) => `${folder}${name}/`));
    if (paths.length > MOST_FIELDS) return [TOO_MANY];
  }
  const found = paths.filter((path) => {
    const kind = disk.kindOf(pathFrom(cwd, path));
    return text.endsWith('/') ? kind === 'folder' : kind;
  });
  // An earlier part of the command may yet make a file that matches.
  return found.length > 0 ? found.map((path) => path.slice(0, -1)) : [text + UNKNOWN];
}

function withoutChoices(word: Word): Word[] {
  let words: Word[] = [[]];
  for (const piece of word) {
    if (piece.kind !== 'choice') words.forEach((start) => start.push(piece));
    else words = words.flatMap((start) => piece.texts.map((text): Word => [...start, { kind: 'text', text }]));
    if (words.length > MOST_FIELDS) return [[{ kind: 'text', text: TOO_MANY }]];
  }
  return words;
}

function fieldsOf(word: Word, around: Surroundings): Field[] {
  const fields: (Field | undefined)[] = [undefined];
  for (const piece of word) {
    const value = valueOf(piece, around);
    if (!('quoted' in piece) || piece.quoted) {
      fields.push(extend(fields.pop() ?? EMPTY, value, piece.kind === 'glob'));
      continue;
    }
    for (const token of value.split(/(\s+|[*?])/).filter(Boolean)) {
      fields.push(token.trim() ? extend(fields.pop() ?? EMPTY, token, token === '*' || token === '?') : undefined);
    }
  }
  return fields.filter((field) => field !== undefined);
}

/** The arguments that a word becomes. */
export function expandWord(word: Word, around: Surroundings): string[] {
  return withoutChoices(word)
    .flatMap((choice) => fieldsOf(choice, around))
    .flatMap((field) => match(field, around));
}
