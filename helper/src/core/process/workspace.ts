import type { Finding } from '../documents/finding.ts';
import type { Config } from './config.ts';

/** Read from git's own files: starting git would cost a hook more than all the rest of its work. */
export interface Checkout {
  root: string;
  gitDir: string;
}

/** A checkout, and its settings. */
export interface Workspace extends Checkout {
  specDir: string;
  config: Config;
  warnings: Finding[];
  /** Set for an inner loop, whose product is this checkout and whose folder is in the origin's. */
  child?: { origin: Workspace; repository: string };
}
