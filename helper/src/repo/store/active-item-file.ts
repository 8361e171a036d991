import { readCache } from '../files/disk.ts';
import { activeItemFile } from './run/run-files.ts';

/** Which item is active on a branch of this checkout. */
export interface ActiveItem {
  id: string;
  specDir: string;
  branch: string;
  /** In the checkout of another repository that the item spans: where the item itself is. */
  outer?: { root: string; specDir: string; repository: string };
}

export function readActiveItemFile(path: string): ActiveItem | undefined {
  const activeItem = readCache<Partial<ActiveItem>>(path);
  const whole = [activeItem?.id, activeItem?.specDir, activeItem?.branch].every((value) => typeof value === 'string');
  return whole ? (activeItem as ActiveItem) : undefined;
}

export function readActiveItem(root: string, branch: string): ActiveItem | undefined {
  return readActiveItemFile(activeItemFile(root, branch));
}
