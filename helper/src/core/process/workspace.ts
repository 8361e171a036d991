import type { Finding } from '../documents/finding.ts';
import type { Config } from './config.ts';

/** Found by reading git's own files, because starting git would cost a hook more than all the rest of its work. */
export interface Checkout {
  root: string;
  gitDir: string;
}

/** A checkout, and its settings. */
export interface Workspace extends Checkout {
  specDir: string;
  config: Config;
  warnings: Finding[];
  /** Set for a child item, whose code is in this checkout and whose folder is in the home repository, `origin`. */
  child?: { origin: Workspace; repository: string };
}
