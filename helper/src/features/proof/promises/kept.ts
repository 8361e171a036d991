// An item that ends a promise must not leave a capability doc saying it.

import { requirementsOf } from '../../../core/documents/capabilities/capability.ts';
import { error, type Finding, type Place } from '../../../core/documents/finding.ts';
import { readClaims, TESTS_LIST } from '../../../core/documents/test-claims.ts';
import { listRewritten, fileOf, listMapped } from '../../../core/process/capabilities.ts';
import {
  isMapped,
  isRequirement,
  type TouchedPromise,
  describeTouched,
} from '../../../core/process/record/promises.ts';
import type { Item } from '../../../core/process/snapshot.ts';
import { standsFor } from '../../../core/secrets/redact.ts';
import { withCode, code, plain } from '../../../core/text/markdown.ts';
import { list } from '../../../core/text/words.ts';
import { touchedPromises, type Judgement, listSubjects } from '../criteria/judge.ts';

/** Where the docs that state a promise, or were written with it, still say what they did. */
function placesLeft(item: Item, promise: TouchedPromise): Place[] {
  const isSaidAgain = listMapped(item).some(({ text }) => standsFor(promise.text, text));
  return (promise.areas ?? []).flatMap((area) => {
    const [file, text] = [fileOf(area), item.knowledge(fileOf(area))];
    const rewritten = listRewritten(item).filter((each) => each.area === area);
    if (!isMapped(promise)) return text === undefined || rewritten.length > 0 ? [] : { file, line: 1 };
    const own = requirementsOf(text ?? '').find(({ name }) => isRequirement(promise, name));
    const isReworded = !isSaidAgain && rewritten.some(({ name }) => isRequirement(promise, name));
    return own && !isReworded ? { file, line: own.line } : [];
  });
}

function excuseFor(item: Item, { file, line }: Place): string | undefined {
  return readClaims(item.testsList()).reasons.get(`${file}:${line}`);
}

/** The check `promises-kept`. */
export function promisesKept(item: Item): Finding[] {
  return touchedPromises(item).flatMap((promise) =>
    placesLeft(item, promise)
      .filter((at) => !excuseFor(item, at))
      .map((at) => {
        const fix = `Restore the test, or reword or remove the requirement, and keep its "Tests:" line true. If the doc is still true, say why in ${item.folder}/${TESTS_LIST}: "- ${at.file}:${at.line}: REASON". Then run: the-loop prove`;
        return error('promise-stated', at, `${describeTouched(promise)} ${at.file} says what it did before.`, fix);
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
    const excuses = placesLeft(item, promise).map(
      (at) => ` ${code(at.file)} says what it did before. The agent: ${plain(excuseFor(item, at) ?? 'no reason')}`,
    );
    return `${describeTouched(promise)} Approving this supersedes it${next.length > 0 ? `, with ${list(next, 3)}` : '.'}${excuses.join('')}`;
  });
}
