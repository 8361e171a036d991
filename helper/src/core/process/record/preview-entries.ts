// The record's entry for previews. `record.ts` says how its schema is made.

/** @asType integer */
type Integer = number;

/** What one side showed. Its files are named by their content. */
export interface Side {
  text: string;
  image: string | null;
  recording: string | null;
  errors: string[];
}

export interface Preview {
  title: string;
  criteria: string[];
  /** Null where that could not be told. */
  changed: boolean | null;
  before: Side;
  after: Side;
  /** The errors for which the change must answer. */
  faults: string[];
  /** Where the pictures differ: left, top, width and height. */
  marks?: Integer[][];
  /** Some of it differs from run to run, and was left out of the comparison. */
  varies?: boolean;
  /** Its pictures show a secret, so they stay on this machine. */
  hasSecret?: boolean;
  /** Why it was not taken. */
  untaken?: string;
}

/** How a project's server is started. */
export interface Server {
  serve: string;
  seed?: string;
  port?: Integer;
  timeout?: Integer;
}

export interface Previews {
  previews: Preview[];
  server?: Server;
  /** The dependencies changed, and the old side ran on the new ones. */
  hasNewPackages?: boolean;
}

export interface Previewed extends Previews {
  type: 'previewed';
  /** Stands for the content and for the plan. */
  key: string;
}
