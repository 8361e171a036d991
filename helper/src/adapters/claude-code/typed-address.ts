import { existsSync } from 'node:fs';
import { declaredRepositories } from '../../core/process/child-items.ts';
import { isId } from '../../core/process/ids.ts';
import { latest } from '../../core/process/record/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { itemBranches } from '../../repo/git/item-branches.ts';
import { locateParent, readPosition, type Call } from '../../repo/store/locate.ts';
import { sessionName } from '../../repo/store/person.ts';
import { readRecord, readRecordBackup } from '../../repo/store/record-file.ts';
import { itemRunFolder } from '../../repo/store/run/run-files.ts';
import { readSession } from '../../repo/store/run/sessions.ts';
import { findCheckout, itemPath, openLeniently } from '../../repo/store/workspace.ts';
import { layoutOf, type FlagKinds, type Layout, type Word } from './typed-arguments.ts';

/** Whether an item has this id, wherever it is. One that cannot be decided from here must not pass for prose. */
export function isItemId(workspace: Workspace, word: string): boolean {
  if (!isId(word)) return false;
  const folders = [itemPath(workspace, word), itemRunFolder(workspace.root, word)];
  return folders.some((folder) => existsSync(folder)) || itemBranches(workspace).has(word);
}

function isOver(call: Call, workspace: Workspace, id: string): boolean {
  if (existsSync(itemPath(workspace, id))) return readPosition({ ...call, id }).landed;
  return latest(readRecordBackup(workspace, id), 'abandoned', 'resumed')?.type === 'abandoned';
}

/** The first word that is no flag, if it is an item's id. A finished item's id, such as "help", may just open a sentence. */
function idIn(call: Call, workspace: Workspace, { prose: [first, second], isAnnounced }: Layout): Word | undefined {
  if (!first || isAnnounced || !isItemId(workspace, first.text)) return undefined;
  const mayBeProse = /^\p{L}+$/u.test(first.text) && second && !second.text.startsWith('-');
  return mayBeProse && isOver(call, workspace, first.text) ? undefined : first;
}

function without(line: string, { start, end }: Pick<Word, 'start' | 'end'>): string {
  return line.slice(0, start) + line.slice(end);
}

function readDeclaredRepositories(call: Call): string[] {
  const { workspace, id } = locateParent(call);
  return declaredRepositories(readRecord(workspace, id).entries).map((name) => name.toLowerCase());
}

/**
 * Works out which item, or child item, a typed decision is for, and returns the rest of its line. A first word that
 * names an item is its id. With none, the decision is for the item whose brief this session last showed. `--repository`
 * may be only a word of the prose. So before prose it counts as a flag only if the item spans some other repository,
 * and after prose only if the item spans the one named.
 */
export function resolveTypedTarget(
  given: Call,
  typed: string,
  { answers, kinds, names }: { answers: boolean; kinds: FlagKinds; names: readonly string[] },
): [Call, string] {
  const workspace = openLeniently(findCheckout(given.cwd));
  const { shown } = readSession(workspace.root, sessionName(given));
  const isOpen = answers && shown && !shown.answered && existsSync(itemRunFolder(workspace.root, shown.item));
  const layoutIn = (text: string): Layout => layoutOf(text, { ...kinds, '--repository': 'value' }, names);
  const id = idIn(given, workspace, layoutIn(typed));
  const call = { ...given, id: id?.text ?? (isOpen ? shown.item : undefined) };
  const line = id ? without(typed, id) : typed;
  const { leading, prose, trailing } = layoutIn(line);
  const flag = [...leading, ...trailing].find(({ name }) => name === '--repository');
  if (!flag) return [call, line];
  const spanned = prose.length > 0 ? readDeclaredRepositories(call) : undefined;
  const isMeant =
    !spanned || (leading.includes(flag) ? spanned.length > 0 : spanned.includes(flag.value.toLowerCase()));
  return isMeant ? [{ ...call, repository: flag.value }, without(line, flag)] : [call, line];
}
