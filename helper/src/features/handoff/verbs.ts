import type { Command } from 'commander';
import { writeCarrier } from '../../core/documents/handoff/write.ts';
import { blocks } from '../../core/text/markdown.ts';
import { oneLine } from '../../core/text/words.ts';
import { makeCall, print, verb } from '../../terminal/verb.ts';
import { actionText, openedText } from '../progress/index.ts';
import type { ImportOptions, Shown } from './import/import.ts';
import { addHandoffSendVerbs } from './send/verbs.ts';

function shownText(shown: Shown): string {
  const files = shown.artifacts.map(({ name }) =>
    [`  ${name}`, shown.files?.[name], shown.approvedInChat.includes(name) && 'approved in chat']
      .filter(Boolean)
      .join(', '),
  );
  const details = {
    page: shown.specArtifact?.url,
    from: shown.from,
    mirror: shown.mirror,
    confirmation: shown.confirmation,
  };
  return [
    `${shown.source}: ${shown.stage}, entering at ${shown.enter}, carried by ${writeCarrier(shown.carriedBy)}`,
    ...files,
    ...Object.entries(details).flatMap(([key, value]) => (value ? `${key}: ${oneLine(value)}` : [])),
  ].join('\n');
}

export function addHandoffVerbs(program: Command): void {
  const handoff = program.command('handoff').description('carry a conversation into an item, at the stage it reached');
  addHandoffSendVerbs(handoff);

  verb(handoff, 'show <file|issue>', 'read a handoff record, and write nothing', [
    'handoff show handoff.md',
    'handoff show 12',
  ]).action(async (subject: string, _options: unknown, command: Command) => {
    const { showHandoff } = await import('./import/import.ts');
    print(command, await showHandoff(makeCall(command), subject), shownText);
  });

  verb(handoff, 'import <file|issue>', "open an item from a bundle, a saved record or an issue's record", [
    'handoff import ~/Downloads/handoff.md --id csv-export',
    'handoff import 12 --artifact ../page.html',
  ])
    .option('--id <id>', "the item's id (default: the title's slug, or issue-N)")
    .option('--artifact <file>', 'the saved HTML of the artifact page that carries the documents')
    .option('--no-artifact', 'that page is gone: its documents are written anew')
    .option('--here', 'stay on this branch')
    .action(async (subject: string, options: ImportOptions, command: Command) => {
      const { importHandoff } = await import('./import/import.ts');
      const opened = await importHandoff(makeCall(command), subject, options);
      print(command, opened, (_, style) =>
        blocks(openedText(opened), !opened.brief && opened.handoff, actionText(opened, style)),
      );
    });
}
