import type { Command } from 'commander';
import { makeCall, print, printNote, verb } from '../../terminal/verb.ts';
import type { LandOptions } from './land.ts';

export function addPullRequestVerbs(program: Command): void {
  verb(program, 'pr [id]', "open the item's pull request, or list another one", ['pr', 'pr --add acme/api#17'])
    .option('--add <pull>', 'another pull request that delivers the item: a number, owner/name#number or a URL')
    .action(async (id: string | undefined, { add }: { add?: string }, command: Command) => {
      const { pullRequest } = await import('./pull-request.ts');
      print(command, await pullRequest(makeCall(command, id), add), ({ summary }) => summary);
    });

  verb(
    program,
    'finish [id]',
    'tidy up after a merge, and close the ticket once every pull request is merged or closed',
    ['finish issue-42'],
  ).action(async (id: string | undefined, _: unknown, command: Command) => {
    const { finish } = await import('./land.ts');
    const landing = await finish(makeCall(command, id));
    print(command, landing, ({ summary }) => summary, landing.closed !== false);
  });
}

export function addLandVerb(program: Command): void {
  verb(program, 'land [id]', 'merge a sealed item into its base branch', ['land', 'land -m "feat: add CSV export"'])
    .option('-m, --message <text>', "the commit's message (default: the agent's proposal, else the title)")
    .option('--squash', "make one commit, in the repository's style")
    .option('--no-squash', 'keep its commits, whatever the config says')
    .action(async (id: string | undefined, options: LandOptions, command: Command) => {
      const { land } = await import('./land.ts');
      const landing = await land(makeCall(command, id), {
        ...options,
        onProgress: printNote,
      });
      print(command, landing, ({ summary }) => summary, landing.landed);
    });
}
