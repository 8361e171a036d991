import type { TestOutcome } from '../../../core/process/record/challenge.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import type { ChangedFile } from '../change.ts';
import type { Control } from '../control.ts';
import type { Copies } from '../copies.ts';

/** What a reviewer's experiments run in. */
export interface Lab {
  workspace: Workspace;
  base: string;
  files: readonly ChangedFile[];
  copies: Copies;
  control: Control;
  /** The project's own tests, as they do on the change. */
  tests: readonly TestOutcome[];
  /** A file's text in the change. */
  read: (path: string) => string | undefined;
}

/** Why an experiment may not write here. */
export function pathFault(path: string): string | undefined {
  const isPlain = (name: string): boolean => !/^(\.{0,2}|\.git|\.the-loop|node_modules)$|[:\p{Cc}]/iu.test(name);
  return path.length < 250 && path.split('/').every(isPlain) ? undefined : `${path} is no path in the project`;
}

/** The record hides secrets, and an experiment that it has changed is no longer the reviewer's. */
export const isRedacted = (text: string): boolean => text.includes('[redacted: ');
