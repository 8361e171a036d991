// This file is a bundle of its own, and a grammar is unpacked only when a file of its language is read.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { brotliDecompressSync } from 'node:zlib';
import TreeSitter from '@vscode/tree-sitter-wasm';
import { once, onceEach } from '../../core/once.ts';

/** The grammars lie beside the bundles, or in `helper/dist` when this runs from source. */
function unpack(name: string): Buffer {
  const places = ['.', '../../../dist'].map((folder) => join(import.meta.dirname, folder, 'grammars', `${name}.br`));
  return brotliDecompressSync(readFileSync(places.find((path) => existsSync(path)) ?? name));
}

const start = once(() => {
  // Optimizing a grammar takes seconds and up to a gigabyte, and Node would wait for that before it exits.
  setFlagsFromString('--liftoff-only');
  const options = { wasmBinary: unpack('tree-sitter'), locateFile: (name: string) => name };
  return TreeSitter.Parser.init(options);
});

export const loadParser = onceEach(async (grammar) => {
  await start();
  return new TreeSitter.Parser().setLanguage(await TreeSitter.Language.load(unpack(`tree-sitter-${grammar}`)));
});
