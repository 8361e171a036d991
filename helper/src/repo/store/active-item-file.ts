import { readCache } from '../files/disk.ts';
import { bindingFile } from './run-files.ts';

/** Which item is active on a branch of this checkout. */
export interface Binding {
  id: string;
  specDir: string;
  branch: string;
  /** In the checkout of another repository that the item spans: where the item itself is. */
  outer?: { root: string; specDir: string; repository: string };
}

export function readBindingFile(path: string): Binding | undefined {
  const binding = readCache<Partial<Binding>>(path);
  const whole = [binding?.id, binding?.specDir, binding?.branch].every((value) => typeof value === 'string');
  return whole ? (binding as Binding) : undefined;
}

export function readBinding(root: string, branch: string): Binding | undefined {
  return readBindingFile(bindingFile(root, branch));
}
