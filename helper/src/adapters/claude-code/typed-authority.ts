import { slashFor } from '../../core/ports/wiring.ts';
import { WORK_ITEM } from '../../core/process/loops.ts';
import { list } from '../../core/text/words.ts';
import type { Typed } from './typed-arguments.ts';

interface Standing {
  workItem: string;
  currentNode?: string;
}

/** The commands that give what these flags would have given, from where the item stands now. */
function commandsFor(spoken: readonly string[], { workItem: id, currentNode }: Standing): string[] {
  const squash = spoken.includes('--squash') ? ' --squash' : '';
  const isSealed = currentNode === WORK_ITEM.nodes.at(-1)?.id;
  const toLand = isSealed ? slashFor({ id }, 'land') : `${slashFor({ id }, 'select')} --land`;
  return [
    ...(spoken.includes('--security')
      ? [`If the result needs your sign-off, type: ${slashFor({ id }, 'approve')} --security`]
      : []),
    ...(spoken.includes('--land') || squash ? [`If you want it landed, type: ${toLand}${squash}`] : []),
  ];
}

/** Lines for the person, where a flag that gives authority was read as their words. They may have meant either. */
export function spokenNote({ spoken }: Typed, standing: Standing): string {
  if (spoken.length === 0) return '';
  const what = `${list(spoken)} ${spoken.length > 1 ? 'were' : 'was'} read as your words, and gave nothing.`;
  return ['', `${what} Such a flag counts only before your words.`, ...commandsFor(spoken, standing)].join('\n');
}
