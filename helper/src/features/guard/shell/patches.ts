import { readPatch } from '../apply-patch.ts';
import { textAfter } from '../edits.ts';
import { pathFrom, textFrom, writesTo, type Writer } from './call.ts';
import { readOptions } from './options.ts';

const HEADERS = /^--- ([^\t\r\n]+).*\r?\n\+\+\+ ([^\t\r\n]+).*\r?\n@@ |^rename from (.+)\r?\nrename to (.+)/gm;

/** Each file of a unified diff, as its old and new name less `strip` leading folders. With no `strip`, the bare names. */
function filesOfPatch(text: string, strip: number | undefined): string[][] {
  return [...text.matchAll(HEADERS)].map(([, from, to, ...renamed]) =>
    from && to
      ? [from, to]
          .filter((name) => name !== '/dev/null' && !name.startsWith('"'))
          .map((name) =>
            name
              .split('/')
              .slice(strip ?? -1)
              .join('/'),
          )
      : renamed,
  );
}

export const patch: Writer = (call, disk) => {
  const { operands, has, values } = readOptions(call.args, {
    valued: 'p strip i input d directory o output r reject-file F fuzz B z V D',
  });
  if (has('dry-run C check')) return [];
  const cwd = pathFrom(call.cwd, values('d directory')[0] ?? '.');
  const [named] = [...values('o output'), ...operands];
  if (named) return named === '-' ? [] : writesTo(cwd, [named]);
  const [strip] = values('p strip').map(Number);
  const files = filesOfPatch(textFrom({ ...call, cwd }, values('i input')[0] ?? '-', disk), strip);
  // Of two names, patch takes one that exists. A file with one name is made or removed.
  const names = files.flatMap((pair) =>
    pair.length === 1 ? pair : pair.filter((name) => disk.kindOf(pathFrom(cwd, name))).slice(-1),
  );
  return writesTo(cwd, names);
};

/** Codex puts this program on its shell's PATH. It takes the patch as its argument, or from its input. */
export const applyPatch: Writer = ({ args: [given], cwd, input }) =>
  readPatch(given ?? input).flatMap((edit) =>
    writesTo(cwd, [edit.file_path], 'write', (before) => textAfter(edit, before)),
  );

export const gitApply: Writer = (call, disk) => {
  const { operands, has, values } = readOptions(call.args, { valued: 'p C directory exclude include whitespace' });
  if (has('cached exclude include') || (has('check stat numstat summary') && !has('apply'))) return [];
  const text = (operands.length > 0 ? operands : ['-']).map((name) => textFrom(call, name, disk)).join('\n');
  // Git's own diffs name files from the root, and it skips those outside the folder that it runs in.
  if (/^diff --git /m.test(text) && !disk.kindOf(pathFrom(call.cwd, '.git'))) return [];
  const cwd = pathFrom(call.cwd, values('directory')[0] ?? '.');
  return writesTo(cwd, filesOfPatch(text, Number(values('p')[0] ?? 1)).flat());
};
