import type { Command } from 'commander';
import { repositoryText } from '../../core/process/status.ts';
import { makeCall, names, print, verb } from '../../terminal/verb.ts';

export function addReposVerb(graph: Command): void {
  verb(graph, 'repos [id]', 'declare or list the other repositories that an item spans', [
    'graph repos --repository acme/api --repository acme/web',
    'graph repos',
  ])
    .option('--repository <name...>', 'owner/name; give the whole set each time', names)
    .option('--none', 'it spans no other after all')
    .action(async (id: string | undefined, options: { repository?: string[]; none?: boolean }, command: Command) => {
      const { repositories } = await import('./repositories.ts');
      const spanned = await repositories(makeCall(command, id), options.repository ?? (options.none ? [] : undefined));
      print(
        command,
        spanned,
        () => spanned.repositories.map(repositoryText).join('\n') || `${spanned.workItem} spans no other repository.`,
      );
    });
}
