import { existsSync } from 'node:fs';
import { declaredRepositories } from '../../core/process/child-items.ts';
import { isId } from '../../core/process/ids.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { listActiveItems } from '../../repo/store/active.ts';
import { locateParent, readPosition, type Call } from '../../repo/store/locate.ts';
import { sessionName } from '../../repo/store/person.ts';
import { readRecord } from '../../repo/store/record-file.ts';
import { itemRunFolder } from '../../repo/store/run-files.ts';
import { readSession } from '../../repo/store/sessions.ts';
import { findCheckout, itemPath, openLeniently } from '../../repo/store/workspace.ts';
import { layoutOf, type FlagKinds } from './typed-arguments.ts';

/** Splits off a first word that is an item's id. A landed item's id, such as "help", may just open a sentence. */
function leadingId(call: Call, workspace: Workspace, line: string): [id: string | undefined, rest: string] {
  const [, first = '', rest = ''] = /^\s*(\S+)(.*)$/s.exec(line) ?? [];
  const isHere = isId(first) && existsSync(itemPath(workspace, first));
  if (!isHere && !listActiveItems(workspace.root).some(({ id }) => id === first)) return [undefined, line];
  const mayBeProse = isHere && /^\p{L}+$/u.test(first) && /^\s+[^\s-]/.test(rest);
  return mayBeProse && readPosition({ ...call, id: first }).landed ? [undefined, line] : [first, rest];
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
  const callFor = (id: string | undefined): Call => ({ ...given, id: id ?? (isOpen ? shown.item : undefined) });
  const [first, line] = leadingId(given, workspace, typed);
  const { leading, prose, trailing } = layoutOf(line, { ...kinds, '--repository': 'value' }, names);
  const flag = [...leading, ...trailing].find(({ name }) => name === '--repository');
  if (!flag) return [callFor(first), line];
  const cut = line.slice(0, flag.start) + line.slice(flag.end);
  const [id, rest] = first ? [first, cut] : leadingId(given, workspace, cut);
  const spanned = prose.length > (id === first ? 0 : 1) ? readDeclaredRepositories(callFor(id)) : undefined;
  const isMeant =
    !spanned || (leading.includes(flag) ? spanned.length > 0 : spanned.includes(flag.value.toLowerCase()));
  return isMeant ? [{ ...callFor(id), repository: flag.value }, rest] : [callFor(first), line];
}
