// A promise is a criterion of a landed item. Its seal keeps it with its tests, so that nobody has to read the item's
// documents again to learn whether it still holds.

/** A test that shows a promise, with what finds it again after a move or a rename. */
export interface TestLink {
  /** Its full title, as its runner reports it. */
  name: string;
  file?: string;
  /** A short digest of its source without title, comments and layout. Absent where its declaration was not found. */
  body?: string;
  /** Short digests of its first assertions. */
  asserts?: string[];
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
