import { git } from './git.ts';
import { seeingTrees } from './tree.ts';

/**
 * Reads many files out of git in two calls. A name is an object id or `COMMIT:PATH`. One that is no file, or is larger
 * than `largest`, is left out.
 */
export function readBlobs(root: string, names: readonly string[], largest: number): Map<string, Buffer> {
  const asked = [...new Set(names)];
  if (asked.length === 0) return new Map();
  const env = seeingTrees(root);
  const answers = git(root, ['cat-file', '--batch-check'], { input: `${asked.join('\n')}\n`, env }).split('\n');
  const found = asked.flatMap((name, index) => {
    const [, object, size] = /^(\w+) blob (\d+)$/.exec(answers[index] ?? '') ?? [];
    return object && Number(size) <= largest ? { name, object, size: Number(size) } : [];
  });
  const sizes = new Map(found.map(({ object, size }) => [object, size]));
  const input = [...sizes.keys()].map((object) => `${object}\n`).join('');
  const output = Buffer.from(git(root, ['cat-file', '--batch'], { input, env, encoding: 'latin1' }), 'latin1');
  const contents = new Map<string, Buffer>();
  let at = 0;
  for (const [object, size] of sizes) {
    at = output.indexOf('\n', at) + 1;
    contents.set(object, output.subarray(at, at + size));
    at += size + 1;
  }
  return new Map(found.map(({ name, object }) => [name, contents.get(object) ?? Buffer.alloc(0)]));
}
