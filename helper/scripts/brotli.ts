import { createRequire } from 'node:module';
import type { BrotliWasmType } from 'brotli-wasm';

/** Node's own encoder varies with its version, and a bundle must not. The package's ES module is for browsers. */
export function compress(bytes: Uint8Array): Uint8Array {
  return (createRequire(import.meta.url)('brotli-wasm') as BrotliWasmType).compress(bytes, { quality: 9 });
}
