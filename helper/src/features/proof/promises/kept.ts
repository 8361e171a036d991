// An item that ends a promise must not leave a capability doc saying it.

import { requirementsOf } from '../../../core/documents/capabilities/capability.ts';
import { error, type Finding } from '../../../core/documents/finding.ts';
import { readClaims, TESTS_LIST } from '../../../core/documents/test-claims.ts';
import { listRewritten, fileOf } from '../../../core/process/capabilities.ts';
import { isRequirement, type TouchedPromise, describeTouched } from '../../../core/process/record/promises.ts';
import type { Item } from '../../../core/process/snapshot.ts';
import { withCode, code, plain } from '../../../core/text/markdown.ts';
import { list } from '../../../core/text/words.ts';
import { touchedPromises, type Judgement, listSubjects } from '../criteria/judge.ts';

const isMapped = ({ id }: TouchedPromise): boolean => /^M\d+$/.test(id);

/** The docs that state a promise, or were written with it, and that the item leaves as they were. */
function docsLeft(item: Item, promise: TouchedPromise): string[] {
  const isRewritten = (area: string): boolean =>
    listRewritten(item).some((each) => each.area === area && (!isMapped(promise) || isRequirement(promise, each.name)));
  const statesIt = (text: string): boolean =>
    !isMapped(promise) || requirementsOf(text).some(({ name }) => isRequirement(promise, name));
  return (promise.areas ?? [])
    .filter((area) => !isRewritten(area))
    .map(fileOf)
    .filter((file) => {
      const text = item.knowledge(file);
      return text !== undefined && statesIt(text);
    });
}

/** The agent may say that a doc does not state a criterion. A requirement is that doc's own text. */
function excuseFor(item: Item, promise: TouchedPromise, file: string): string | undefined {
  const { reasons } = readClaims(item.testsList());
  return isMapped(promise) ? undefined : [...reasons].find(([place]) => place.startsWith(`${file}:`))?.[1];
}

/** The check `promises-kept`. */
export function promisesKept(item: Item): Finding[] {
  return touchedPromises(item).flatMap((promise) =>
    docsLeft(item, promise)
      .filter((file) => !excuseFor(item, promise, file))
      .map((file) => {
        const other = isMapped(promise)
          ? 'Keep its "Tests:" line true'
          : `If it does not state this, say so in ${item.folder}/${TESTS_LIST}, as "- ${file}:1: REASON"`;
        const fix = `Restore the test, or reword or remove the requirement in ${file}. ${other}. Then run: the-loop prove`;
        return error(
          'promise-stated',
          { file, line: 1 },
          `${describeTouched(promise)} ${file} has not changed with it.`,
          fix,
        );
      }),
  );
}

/** For the person: each promise that ends, with what takes its place. */
export function promiseFlags(item: Item, judged: readonly [string, Judgement][]): string[] {
  return touchedPromises(item).map((promise) => {
    const takesOver = ({ id, text }: { id: string; text: string }): boolean =>
      isMapped(promise) && text.split(': ')[0] === promise.text.split(': ')[0]
        ? true
        : judged.some(([own, { tests }]) => own === id && tests.some(({ name }) => name === promise.test));
    const next = listSubjects(item)
      .filter(takesOver)
      .map(({ text }) => `"${withCode(text)}"`);
    const excuses = docsLeft(item, promise).flatMap((file) => {
      const excuse = excuseFor(item, promise, file);
      return excuse ? ` ${code(file)} stays as it is. The agent says: ${plain(excuse)}` : [];
    });
    return `${describeTouched(promise)} Approving this supersedes it${next.length > 0 ? `, with ${list(next, 3)}` : '.'}${excuses.join('')}`;
  });
}
