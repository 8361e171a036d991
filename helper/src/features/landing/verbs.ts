import { print, printNote, type Verbs } from '../../terminal/verb.ts';
import type { LandOptions } from './land.ts';

export const LANDING_VERBS = {
  async pr(call, { add }: { add?: string }) {
    const { pullRequest } = await import('./pull-request.ts');
    print(await pullRequest(call, add), ({ summary }) => summary);
  },
  async finish(call) {
    const { finish } = await import('./land.ts');
    const landing = await finish(call);
    print(landing, ({ summary }) => summary, landing.closed !== false);
  },
  async land(call, options: LandOptions) {
    const { land } = await import('./land.ts');
    const landing = await land(call, { ...options, onProgress: printNote });
    print(landing, ({ summary }) => summary, landing.landed);
  },
} satisfies Verbs;
