import { print, type Verbs } from '../../terminal/verb.ts';

export const SANDBOX_VERBS = {
  async sandbox(call, _options, [word]) {
    const { sandbox, sandboxText } = await import('./sandbox.ts');
    const report = await sandbox(call, word);
    print(report, sandboxText, report.ok || word !== undefined);
  },
} satisfies Verbs;
