import { sep } from 'node:path';

/** Whether `path` is `folder` or lies below it. Both are normalised already, with `separator` between their parts. */
export function isInside(path: string, folder: string, separator: string = sep): boolean {
  return path === folder || path.startsWith(folder.endsWith(separator) ? folder : folder + separator);
}
