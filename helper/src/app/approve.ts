import type { ApproveOptions } from '../features/item/decide/approve.ts';
import { decisionText } from '../features/item/advance/text.ts';
import type { Call } from '../repo/store/locate.ts';
import { print, printNote } from '../terminal/verb.ts';

/** The verb `approve`. A terminal has no agent to carry on, so `--land` lands what is ready. */
export async function approveAndLand(call: Call, options: ApproveOptions): Promise<void> {
  const { approve } = await import('../features/item/decide/approve.ts');
  const decided = await approve(call, options);
  const { landIfDue } = await import('../features/landing/land.ts');
  const landing = options.land
    ? await landIfDue({ ...call, id: decided.workItem }, { onProgress: printNote })
    : undefined;
  print({ ...decided, landing }, (_, style) =>
    [decisionText(decided, style, !landing), landing?.summary].filter(Boolean).join('\n'),
  );
}
