import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { gistOf } from '../../core/documents/gist.ts';
import { misuse } from '../../core/failure.ts';
import { includes } from '../../core/process/content.ts';
import { MERGED_EARLY } from '../../core/process/evaluate.ts';
import { isProductPath } from '../../core/process/layout.ts';
import {
  entriesOf,
  landingAuthority,
  latest,
  type Entry,
  type Person,
  type Sealed,
} from '../../core/process/record/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { count, list } from '../../core/text/words.ts';
import { blame, type Blamed } from '../../repo/git/blame.ts';
import { askGit } from '../../repo/git/git.ts';
import { describeFate, type Fate } from '../../repo/store/fates.ts';
import { readDocument } from '../../repo/store/item-files.ts';
import type { Call } from '../../repo/store/locate.ts';
import { readRecord } from '../../repo/store/record-file.ts';
import { landedAmong, readSealedItems, type SealedItem } from '../../repo/store/sealed-items.ts';
import { itemFolder, openWorkspace } from '../../repo/store/workspace.ts';
import { listPromises } from '../proof/index.ts';
import { itemsOfFile, makeAttribution, findUnapproved } from './attribute.ts';
const MOST_ITEMS = 10;

export interface WhyItem {
  workItem: string;
  title: string;
  folder: string;
  landed: boolean;
  /** What undid it, if anything did. */
  fate?: Fate;
  criteria: { id: string; text: string; tests: { name: string; file: string | null }[]; note?: string }[];
  decisions: string[];
  approvals: { by: string; route: Person['route']; at: string; what: string }[];
}

export interface Why {
  file: string;
  line: number | null;
  /** The item that brought the line or, for a whole file, the last one that changed it. */
  workItem: string | null;
  summary: string;
  /** For a line: the commit that last changed it. */
  commit: { hash: string; author: string; date: string; subject: string } | null;
  /** The newest first. */
  items: WhyItem[];
  /** The ids of the older items that changed the file too. */
  older: string[];
}

const USAGE = 'Name a file of this repository, as in: the-loop why src/total.js:12';

/** Reads `FILE`, `FILE:LINE`, and `FILE:LINE:COLUMN` as compilers print it. A relative path starts here, or else at the root. */
function readPlace({ root }: Workspace, cwd: string, given: string): { path: string; line?: number; text?: string } {
  const find = (name: string): string | undefined =>
    [cwd, root].map((folder) => resolve(folder, name.replaceAll('\\', '/'))).find((each) => name && existsSync(each));
  const [, name = given, number] = (!find(given) && /^(.+?)(?::|#L)(-?\d+)(?::\d+)?:?$/.exec(given)) || [];
  const found = find(name);
  if (!found && /(?::|#L)\d+[-,]L?\d+$/.test(given))
    throw misuse(`${given} names several lines.`, 'Give one line, or leave the line out.');
  if (!found) throw misuse(`There is no file "${name}".`, USAGE);
  const path = relative(root, realpathSync.native(found)).split(sep).join('/');
  if (path.startsWith('../') || isAbsolute(path)) throw misuse(`${name} is outside this repository.`, USAGE);
  if (!statSync(found).isFile()) throw misuse(`${name} is a folder.`, USAGE);
  if (number === undefined) return { path };
  const lines = readFileSync(found, 'utf8').match(/[^\n]*\n|[^\n]+/g) ?? [];
  const line = Number(number);
  if (line >= 1 && line <= lines.length) return { path, line, text: lines[line - 1] };
  throw misuse(
    `${path} has ${count(lines.length, 'line')}, so it has no line ${number}.`,
    lines.length > 0 ? `Give a line from 1 to ${lines.length}, or leave it out.` : 'Leave the line out.',
  );
}

/** The approvals that the seal rests on. A lane with no gate has only the person's choice of it, and their word to land. */
function approvalsIn(record: readonly Entry[], seal: Sealed): WhyItem['approvals'] {
  const standing = entriesOf(record, 'approved').filter((approval) => includes(seal, approval));
  const entries =
    standing.length > 0 ? standing : [latest(record, 'selected') ?? [], landingAuthority(record) ?? []].flat();
  return entries.map((entry) => {
    const what =
      entry.type === 'selected'
        ? `chose the ${entry.lane} lane`
        : entry.type === 'land-authorized'
          ? 'had it landed'
          : `approved ${entry.diff ? 'the result' : list(Object.keys(entry.documents))}`;
    return { by: entry.by, route: entry.route, at: entry.at, what };
  });
}

function describeItem(workspace: Workspace, item: SealedItem, all: readonly SealedItem[], landed: boolean): WhyItem {
  const { id, seal, started } = item;
  const specs = Object.keys(seal.documents).filter((name) =>
    /^(design|requirements|bugfix|brainstorm)\.md$/.test(name),
  );
  return {
    workItem: id,
    title: started.title,
    folder: itemFolder(workspace, id),
    landed: landed || Boolean(item.fate),
    fate: item.fate,
    criteria: listPromises(workspace, [item], all).map(({ id: own, text, tests, superseded, reason }) => ({
      id: own,
      text,
      tests: tests.map(({ name, file = null }) => ({ name, file })),
      note: superseded ?? reason,
    })),
    decisions: gistOf(specs.flatMap((name) => readDocument(workspace, id, name) ?? [])).flatMap(([topic, points]) =>
      /^(Decisions|Root cause)/.test(topic) ? points : [],
    ),
    approvals: approvalsIn(readRecord(workspace, id).entries, seal),
  };
}

function summarise(
  place: string,
  isLine: boolean,
  origins: readonly Blamed[],
  items: readonly SealedItem[],
  all: readonly SealedItem[],
): string {
  const [last] = items;
  const origin = origins.find(({ commit }) => commit);
  if (last && isLine) return `${place} came with ${last.id}${last.fate ? `, and ${describeFate(last.fate)}` : ''}.`;
  if (last) return `${count(items.length, 'item')} changed ${place}${items.length > 1 ? ', the newest first' : ''}.`;
  if (!origin) return `No item brought ${place}: it is not committed yet.`;
  const made = `${origin.commit?.slice(0, 10)}, "${origin.subject}" by ${origin.author}`;
  const undone = all.find(({ fate }) => fate?.commit === origin.commit);
  if (isLine && undone) return `${place} came back when ${undone.id} was reverted, in the commit ${made}.`;
  return isLine ? `No item brought ${place}. It comes from the commit ${made}.` : `No item has changed ${place}.`;
}

/** The item that brought a line, or those that changed a file, and what was agreed in them. */
export function why(call: Call, given: string): Why {
  const workspace = openWorkspace(call.cwd, call.specDir);
  const { root } = workspace;
  const { path, line, text } = readPlace(workspace, call.cwd, given);
  const place = line === undefined ? path : `${path}:${line}`;
  const origins = blame(root, path, line);
  if (origins.some(({ isBoundary }) => isBoundary) && askGit(root, 'rev-parse', '--is-shallow-repository') === 'true')
    throw misuse(`This is a shallow clone, and ${place} is older than its history.`, 'Run: git fetch --unshallow');
  const names = [...new Set([path, ...origins.map((each) => each.path)])];
  const all = readSealedItems(workspace, isProductPath(path, workspace.specDir) ? names : undefined);
  const origin = line === undefined ? undefined : origins.find(({ commit }) => commit);
  const isOfRevert = all.some(({ fate }) => fate?.kind === 'reverted' && fate.commit === origin?.commit);
  const found = (
    line === undefined
      ? itemsOfFile(workspace, all, names, origins)
      : [(origin && !isOfRevert && makeAttribution(workspace, all, [origin])(origin, text)) || []].flat()
  ).toReversed();
  const shown = found.slice(0, MOST_ITEMS);
  const landed = landedAmong(workspace, shown);
  const early = found.length === 0 ? findUnapproved(workspace, origins) : undefined;
  return {
    file: path,
    line: line ?? null,
    workItem: found[0]?.id ?? early ?? null,
    summary: early
      ? `${place} ${line === undefined ? 'was changed by' : 'came with'} ${early}, which was ${MERGED_EARLY}.`
      : summarise(place, line !== undefined, origins, found, all),
    commit: origin?.commit
      ? {
          hash: origin.commit,
          author: origin.author,
          date: new Date(origin.authoredAt).toISOString(),
          subject: origin.subject,
        }
      : null,
    items: shown.map((item) => describeItem(workspace, item, all, landed.includes(item))),
    older: found.slice(MOST_ITEMS).map(({ id }) => id),
  };
}
