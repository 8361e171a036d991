import { entriesOf, latest, startOf, type Entry } from './record.ts';

/** Whether the item was opened in format 1, whose digest of a change did not say where each edit applies. */
export function needsMigration(record: readonly Entry[]): boolean {
  return startOf(record)?.v === 1 && !entriesOf(record, 'carried').some(({ why }) => why === 'format');
}

/**
 * The digest by which the record knows a change. That is its own, unless it was carried over from an earlier one.
 * `inFirstFormat` gives its digest in format 1, so that this claim is checked wherever it is read. That a hook only
 * reformatted cannot be checked again, so it does not count where approvals are verified on GitHub.
 */
export function boundDigest(record: readonly Entry[], digest: string, inFirstFormat: () => string): string {
  if (needsMigration(record)) return inFirstFormat();
  const carried = entriesOf(record, 'carried').findLast(
    ({ why, from, to }) => to === digest && (why === 'format' ? from === inFirstFormat() : !latest(record, 'linked')),
  );
  return carried?.from ?? digest;
}
