// A promise is a criterion of a landed item. Its seal keeps it with its tests, so that nobody has to read the item's
// documents again to learn whether it still holds.

/** What finds a test again after a move or a rename, and tells whether it was edited. */
export interface Fingerprint {
  /** The title that its source gives it. */
  name: string;
  /** Short digests: of the suites or classes around it, of its code without title, comments and layout, and of its first assertions. */
  within: string;
  body: string;
  asserts: string[];
  /** Short digests of the other tests that had its title or its code already, and so cannot be it after a move. */
  others?: string[];
  /** How many other tests in its file had its title. */
  namesakes?: number;
}

/** A test that shows a promise. */
export interface TestLink {
  /** Its full title, as its runner reports it. */
  name: string;
  file?: string;
  /** Absent where its declaration was not found, as with a computed title. */
  fingerprint?: Fingerprint;
  /** The testing plan's command that ran it, if the project's own commands did not. */
  command?: string;
}

export interface SealedCriterion {
  id: string;
  text: string;
  tests: TestLink[];
  /** Why it has no test. */
  reason?: string;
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
}

export function refText({ workItem, id }: PromiseRef): string {
  return `${workItem} ${id}`;
}
