import { writeCarrier } from '../../core/documents/handoff/write.ts';
import type { Posted } from '../../core/ports/handoff.ts';
import { blocks } from '../../core/text/markdown.ts';
import { oneLine } from '../../core/text/words.ts';
import { findingText } from '../../terminal/findings.ts';
import type { Style } from '../../terminal/style.ts';
import { aligned } from '../../terminal/table.ts';
import { print, type Verbs } from '../../terminal/verb.ts';
import { actionText, openedText } from '../item/index.ts';
import type { ImportOptions, Shown } from './import.ts';
import type { Built, SendOptions } from './send/post.ts';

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

export const HANDOFF_VERBS = {
  async 'handoff build'(call, options: SendOptions, [draft]) {
    const { buildFromFolder } = await import('./send/post.ts');
    const built = buildFromFolder(call, draft, options);
    print(built, builtText, built.ok);
  },
  async 'handoff post'(call, options: SendOptions, [draft]) {
    const { postFromFolder } = await import('./send/post.ts');
    print(await postFromFolder(call, draft, options), (sent, style) =>
      'issue' in sent ? postedText(sent, style) : blocks(openedText(sent), actionText(sent, style)),
    );
  },
  async 'handoff show'(call, _options, [subject = '']) {
    const { showHandoff } = await import('./import.ts');
    print(await showHandoff(call, subject), shownText);
  },
  async 'handoff import'(call, options: ImportOptions, [subject = '']) {
    const { importHandoff } = await import('./import.ts');
    const opened = await importHandoff(call, subject, options);
    print(opened, (_, style) => blocks(openedText(opened), !opened.brief && opened.handoff, actionText(opened, style)));
  },
} satisfies Verbs;
