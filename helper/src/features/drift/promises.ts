// What the project promises today. It runs no test.

import { existsSync, realpathSync } from 'node:fs';
import { resolve, relative, sep } from 'node:path';
import { closest } from 'fastest-levenshtein';
import { misuse } from '../../core/failure.ts';
import { groupBy } from '../../core/group-by.ts';
import { onceEach } from '../../core/once.ts';
import { fileOf } from '../../core/process/capabilities.ts';
import { type Promised } from '../../core/process/record/promises.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { standsFor } from '../../core/secrets/redact.ts';
import { oneLine, count } from '../../core/text/words.ts';
import type { Call } from '../../repo/store/locate.ts';
import { readSealedItems, type SealedItem, landedAmong } from '../../repo/store/sealed-items.ts';
import { openWorkspace } from '../../repo/store/workspace.ts';
import type { Style } from '../../terminal/style.ts';
import { printable } from '../../terminal/wrap.ts';
import { listPromises, readRequirements, type StatedRequirement, makeIsTestedBy } from '../proof/index.ts';

/** A requirement that no item has proved has no item, no id and no approver. */
export interface ListedPromise {
  text: string;
  tests: { name: string; file: string | null }[];
  /** Why it has no test, or what else is amiss with it. */
  note?: string;
  workItem: string | null;
  id: string | null;
  approvedBy: string | null;
  /** The capability whose doc states it. */
  area: string | null;
}

const AS_WRITTEN = 'it stands in its doc, and no item has proved it in these words';

function isBelow(wanted: string): (path: string) => boolean {
  return (path) => wanted === '' || path === wanted || path.startsWith(`${wanted}/`);
}

/** An area is a capability, with the criteria that share its test files. Otherwise it is an item, a file or a folder. */
function narrow(
  call: Call,
  { root }: Workspace,
  all: ListedPromise[],
  items: ReadonlyMap<string, SealedItem>,
  given: string,
): ListedPromise[] {
  const inArea = all.filter(({ area }) => area !== null && [area, fileOf(area)].includes(given));
  const files = new Set(inArea.flatMap(({ tests }) => tests.flatMap(({ file }) => file ?? [])));
  if (inArea.length > 0)
    return all.filter((each) =>
      each.area ? inArea.includes(each) : each.tests.some(({ file }) => files.has(file ?? '')),
    );
  if (items.has(given)) return all.filter(({ workItem }) => workItem === given);
  const found = [call.cwd, root]
    .map((folder) => resolve(folder, given.replaceAll('\\', '/')))
    .find((each) => existsSync(each));
  const areas = [...new Set(all.flatMap(({ area }) => area ?? []))];
  if (!found)
    throw misuse(
      `"${given}" is no area, landed item, file or folder.`,
      areas.length > 0 ? `Did you mean ${closest(given, areas)}?` : 'Leave it out to list every promise.',
    );
  const path = relative(root, realpathSync.native(found)).split(sep).join('/');
  const [fits, isTested] = [isBelow(path), makeIsTestedBy(root, path)];
  const isOfItem = onceEach((id) => Object.keys(items.get(id)?.seal.files ?? {}).some(fits));
  return all.filter(
    ({ workItem, tests, area }) =>
      isOfItem(workItem ?? '') ||
      isTested({ area: area ?? undefined, tests }) ||
      tests.some(({ file }) => file && fits(file)) ||
      (area && fits(fileOf(area))),
  );
}

export function listTodaysPromises(call: Call, given?: string): ListedPromise[] {
  const workspace = openWorkspace(call.cwd, call.specDir);
  const sealed = readSealedItems(workspace);
  const landed = landedAmong(workspace, sealed);
  const standing = [
    ...landed.filter(({ fate }) => fate?.kind !== 'deleted'),
    ...sealed.filter(({ fate }) => fate?.kind === 'deleted'),
  ];
  const items = new Map(standing.map((item) => [item.id, item]));
  const all = listPromises(workspace, standing, standing);
  const written = readRequirements(workspace);
  const ofRequirements = groupBy(
    all.filter(({ area }) => area),
    ({ area }) => area ?? '',
  );
  const provedAs = ({ area, text }: StatedRequirement): Promised | undefined =>
    ofRequirements.get(area)?.findLast((each) => standsFor(each.text, text));
  const proved = all
    .filter((each) => !each.superseded)
    .map(({ text, tests, reason, workItem, id, area = null }): ListedPromise => ({
      text,
      // A project may run one test twice, as in two environments.
      tests: [...new Map(tests.map(({ name, file = null }) => [`${file} ${name}`, { name, file }])).values()],
      note: reason,
      workItem,
      id,
      approvedBy: items.get(workItem)?.approvedBy ?? null,
      area,
    }));
  const unproved = written.flatMap((each): ListedPromise[] => {
    const promise = provedAs(each);
    if (promise && !promise.superseded) return [];
    const note = promise
      ? `its doc still states it, though it was ${promise.superseded?.replace(/^it was /, '')}`
      : AS_WRITTEN;
    return [{ text: each.text, tests: [], note, workItem: null, id: null, approvedBy: null, area: each.area }];
  });
  const listed = [...proved, ...unproved];
  return given === undefined ? listed : narrow(call, workspace, listed, items, given);
}

export function promisesText(promises: readonly ListedPromise[], style: Style): string {
  if (promises.length === 0) return 'Nothing is promised here yet. A criterion becomes a promise when its item lands.';
  const entries = promises.map(({ text, tests, note, workItem, id, approvedBy, area }) => {
    const origin = [area, workItem && `${workItem} ${id}`, approvedBy && `approved by ${approvedBy}`]
      .filter(Boolean)
      .join(', ');
    const shown = tests.map(({ name, file }) => printable(`  test: ${oneLine(name)}${file ? ` (${file})` : ''}`));
    return [
      printable(oneLine(text)),
      ...(tests.length > 0 ? shown : [style.yellow(printable(`  no test: ${note}`))]),
      style.dim(printable(`  ${origin}`)),
    ].join('\n');
  });
  const untested = promises.filter(({ tests }) => tests.length === 0).length;
  return `${entries.join('\n\n')}\n\n${count(promises.length, 'promise')}, ${untested > 0 ? `${untested} with no test` : 'each with a test'}. To run their tests: the-loop drift`;
}
