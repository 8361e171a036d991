import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../src/core/hash.ts';
import { GRAMMARS } from '../src/testing/syntax/languages.ts';
import { compress } from './brotli.ts';

/** Ships tree-sitter's runtime and the grammars that a language uses. Packing takes seconds, so each result is kept. */
export function packGrammars(root: string, outdir: string): void {
  const cache = join(root, 'node_modules', '.cache', 'the-loop');
  for (const folder of [cache, join(outdir, 'grammars')]) mkdirSync(folder, { recursive: true });
  for (const name of ['tree-sitter', ...GRAMMARS.map((grammar) => `tree-sitter-${grammar}`)]) {
    const wasm = readFileSync(join(root, 'node_modules', '@vscode', 'tree-sitter-wasm', 'wasm', `${name}.wasm`));
    const kept = join(cache, `${sha256(wasm)}.br`);
    if (!existsSync(kept)) writeFileSync(kept, compress(wasm));
    writeFileSync(join(outdir, 'grammars', `${name}.br`), readFileSync(kept));
  }
}
