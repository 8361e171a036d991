import { Option, type Command } from 'commander';
import { STAGES } from '../../../core/documents/handoff/stages.ts';
import { writeCarrier } from '../../../core/documents/handoff/write.ts';
import type { Posted } from '../../../core/ports/handoff.ts';
import { blocks } from '../../../core/text/markdown.ts';
import { findingText } from '../../../terminal/findings.ts';
import type { Style } from '../../../terminal/style.ts';
import { aligned } from '../../../terminal/table.ts';
import { makeCall, names, print, verb } from '../../../terminal/verb.ts';
import { actionText, openedText } from '../../progress/index.ts';
import type { Built, SendOptions } from './post.ts';

function builtText({ ok, summary, findings, record, wrote }: Built, style: Style): string {
  const found = findings.map((finding) => findingText(finding, style)).join('\n');
  if (!ok) return blocks(found, 'Nothing was posted. Mend these or name an earlier --stage, and build again.');
  return blocks(
    summary,
    found,
    record,
    wrote && `Wrote ${wrote}.`,
    `Nothing was posted. After the person's yes: the-loop handoff post, with the same arguments${wrote ? ' less --out,' : ''} and --confirmation.`,
  );
}

function postedText(
  { workItem, issue, record, carriedBy, mirror, armed, warnings, next }: Posted,
  style: Style,
): string {
  const facts = [
    ['issue', issue],
    ['record', record],
    ['carried by', writeCarrier(carriedBy)],
    ...(mirror ? [['mirror', mirror]] : []),
    ['armed', armed ? 'yes' : 'no'],
  ];
  return blocks(
    `${style.green('Handed off')} as ${workItem}.`,
    aligned(facts),
    warnings.map((warning) => `${style.yellow('warning')}: ${warning}`).join('\n'),
    `Next: ${next}`,
  );
}

/** `build` takes all that `post` does, so that its summary covers all that will happen. */
function withSendFlags(command: Command): Command {
  return command
    .option('--title <title>', "the item's title (default: the first document's)")
    .addOption(new Option('--stage <stage>', 'what was settled (default: all that is written)').choices(STAGES))
    .addOption(new Option('--carrier <carrier>', 'how the documents travel').choices(['ticket', 'branch', 'artifact']))
    .option('--approved-in-chat <name...>', 'earlier documents that the person approved in the conversation', names)
    .option('--repo <owner/name>', 'post to this GitHub repository (default: as the tracker setting says)')
    .option('--artifact-url <url>', 'where the artifact page is published')
    .option('--jira <key>', 'copy the issue to this Jira project')
    .option('--arm', 'arm the item for an unattended start');
}

export function addHandoffSendVerbs(handoff: Command): void {
  withSendFlags(
    verb(handoff, 'build [draft]', 'check a draft or folder and show what a handoff would do; posts nothing', [
      'handoff build draft-csv-export --stage requirements-settled',
      'handoff build notes/ --out handoff.md',
    ]),
  )
    .option('--out <file>', 'write the bundle, or the artifact page, to this file')
    .action(async (draft: string | undefined, options: SendOptions, command: Command) => {
      const { buildFromFolder } = await import('./post.ts');
      const built = buildFromFolder(makeCall(command), draft, options);
      print(command, built, builtText, built.ok);
    });
  withSendFlags(
    verb(handoff, 'post [draft]', "after the person's yes, open the item; run it again to resume", [
      'handoff post draft-csv-export --confirmation "Yes, go ahead"',
      'handoff post draft-csv-export --repo acme/shop --jira PAY --arm --confirmation yes',
    ]),
  )
    .option('--confirmation <text>', "the person's yes, word for word")
    .action(async (draft: string | undefined, options: SendOptions, command: Command) => {
      const { postFromFolder } = await import('./post.ts');
      print(command, await postFromFolder(makeCall(command), draft, options), (sent, style) =>
        'issue' in sent ? postedText(sent, style) : blocks(openedText(sent), actionText(sent, style)),
      );
    });
}
