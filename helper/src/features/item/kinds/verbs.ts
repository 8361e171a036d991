import { repositoryText } from '../../../core/process/status.ts';
import { print, type Verbs } from '../../../terminal/verb.ts';

export const REPOSITORY_VERBS = {
  async 'graph repos'(call, { repository, none }: { repository?: string[]; none?: boolean }) {
    const { repositories } = await import('./child-items.ts');
    const spanned = await repositories(call, repository ?? (none ? [] : undefined));
    const lines = spanned.repositories.map(repositoryText);
    print(spanned, () => lines.join('\n') || `${spanned.workItem} spans no other repository.`);
  },
} satisfies Verbs;
