// A promise is a criterion of a landed item. Its seal keeps it with its tests, so that nobody has to read the item's
// documents again to learn whether it still holds.
import { code, plain, withCode } from '../../text/markdown.ts';

/** A test that shows a promise. */
export interface TestLink {
  /** Its full title, as its runner reports it. */
  name: string;
  file?: string;
  /** The testing plan's command that ran it, if the project's own commands did not. */
  command?: string;
}

export interface SealedCriterion {
  id: string;
  text: string;
  tests: TestLink[];
  /** Why it has no test. */
  reason?: string;
  /** Of a requirement: its capability. */
  area?: string;
}

export interface PromiseRef {
  workItem: string;
  id: string;
}

/** A sealed criterion, with what has been decided about it since. */
export interface Promised extends PromiseRef, SealedCriterion {
  /** Who or what ended it. */
  superseded?: string;
}

/** A promise whose test a change edits or removes. */
export interface TouchedPromise extends PromiseRef {
  text: string;
  change: 'edited' | 'removed' | 'skipped';
  test: string;
  file: string;
  /** The capabilities whose docs state it, or were written with it. */
  areas?: string[];
}

/** A requirement of a capability doc. */
export interface RequirementRef {
  area: string;
  name: string;
}

/** Whether a criterion is a requirement of a capability doc. */
export const isMapped = ({ id }: Pick<SealedCriterion, 'id'>): boolean => /^M\d+$/.test(id);

/** Whether a criterion is the requirement of this name. */
export function isRequirement({ id, text }: Pick<SealedCriterion, 'id' | 'text'>, name: string): boolean {
  return isMapped({ id }) && text.toLowerCase().startsWith(`${name.toLowerCase()}: `);
}

export function refText({ workItem, id }: PromiseRef): string {
  return `${workItem} ${id}`;
}

const VERBS = { edited: 'edits', removed: 'removes', skipped: 'skips' };

/** Markdown. */
export function describeTouched(promise: TouchedPromise): string {
  const { change, test, file, text } = promise;
  return `This ${VERBS[change]} the test "${plain(test)}" in ${code(file)}, which shows ${plain(refText(promise))}: "${withCode(text)}"`;
}
