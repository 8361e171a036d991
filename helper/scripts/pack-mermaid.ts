import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'fflate';

/** Ships Mermaid's own browser build, with the hash by which a page's policy allows it. */
export function packMermaid(root: string, outdir: string): void {
  const script = readFileSync(join(root, 'node_modules', 'mermaid', 'dist', 'mermaid.min.js'));
  // CI compares a fresh build. fflate gives the same bytes everywhere, while Node's zlib varies with version and system.
  writeFileSync(join(outdir, 'mermaid.js.gz'), gzipSync(script, { mtime: 0 }));
  writeFileSync(join(outdir, 'mermaid.sha256'), `${createHash('sha256').update(script).digest('base64')}\n`);
}
