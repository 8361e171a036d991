import { print, type Verbs } from '../../terminal/verb.ts';

export const GUARD_VERBS = {
  async undo({ cwd }, _options, [name = '', ...files]) {
    const { undo, undoneText } = await import('./undo.ts');
    const undone = undo(cwd, name, files);
    print(undone, undoneText, undone.left.length === 0);
  },
} satisfies Verbs;
