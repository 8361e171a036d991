import { decode } from '../../core/documents/encoding.ts';
import { LARGEST_DOCUMENT } from '../../core/documents/limits.ts';
import { readBlobs } from '../../repo/git/blobs.ts';
import { listOtherBranches } from '../../repo/git/item-branches.ts';

/** The different texts that other branches have for a capability doc. */
export function textsOnOtherBranches(root: string, file: string): string[] {
  const names = listOtherBranches(root).map(({ tree }) => `${tree}:${file}`);
  const blobs = new Set(readBlobs(root, names, LARGEST_DOCUMENT).values());
  return [...blobs].map((bytes) => decode(bytes).text.replace(/\r\n?/g, '\n'));
}
