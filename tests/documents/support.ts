import { readChain } from '../../helper/src/core/documents/chain.ts';
import { parseDocument } from '../../helper/src/core/documents/document.ts';
import { DOCUMENTS, FOLDER } from '../support/index.ts';

export const parse = (text: string, name = 'design.md') => parseDocument(name, name, text);

export const chainOf = (files: Record<string, string>) =>
  readChain(new Map(Object.entries(files).map(([name, text]) => [name, parse(text, name)])));

/** The example item's documents, by name. */
export const EXAMPLE = Object.fromEntries(
  Object.values(DOCUMENTS).map(({ path, text }) => [path.slice(FOLDER.length + 1), text]),
);
