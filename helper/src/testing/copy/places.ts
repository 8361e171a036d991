import { isAbsolute, relative, sep } from 'node:path';

/** A person's checkout, and the copy of it. */
export interface Places {
  root: string;
  copy: string;
}

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The text, with each mention of the checkout's path turned into the copy's. */
export function intoCopy({ root, copy }: Places, text: string): string {
  const literal = root.replace(/[^\w/]/g, (sign) => ('\\^$.*+?()[]{}|'.includes(sign) ? `\\${sign}` : sign));
  return text.replace(new RegExp(`(?<![\\w./\\\\-])${literal}(?=$|[/\\\\\\s"':;&|)])`, 'g'), () => copy);
}
