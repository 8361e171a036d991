import { planIn } from '../../../core/documents/chain.ts';
import type { Document } from '../../../core/documents/facts.ts';
import { gistText } from '../../../core/documents/gist.ts';
import { approvalsOfDocument, approvedText } from '../../../core/process/approvals.ts';
import { amendmentOf, describeMoves, diffSinceApproval, isReformatted } from '../../../core/process/change/revision.ts';
import { highestTierIn } from '../../../core/process/graph/risk.ts';
import type { Request } from '../../../core/process/request.ts';
import type { Item } from '../../../core/process/snapshot.ts';
import { blocks, bullets, code, fenced, plain, withCode } from '../../../core/text/markdown.ts';
import { count, list } from '../../../core/text/words.ts';
import { environmentOf } from '../../proof/index.ts';
import { gateParts, type GatePart } from './part.ts';
import { proposalLines } from './selection.ts';

function contentsOf({ chain }: Item, { file }: Document): string {
  const own = <Fact extends { at: { file: string } }>(facts: Fact[]): Fact[] =>
    facts.filter(({ at }) => at.file === file);
  const applying = own(chain.rows).filter(({ applies }) => applies);
  const parts = [
    own(chain.criteria).length > 0 && count(chain.criteria.length, 'criterion', 'criteria'),
    own(chain.abuseCases).length > 0 && count(chain.abuseCases.length, 'abuse case'),
    applying.length > 0 && `tests: ${list(applying.map(({ type }) => plain(type)))}`,
  ].filter(Boolean);
  return parts.length > 0 ? ` (${parts.join(', ')})` : '';
}

export function riskLine({ risk, graph }: Item): string | false {
  return risk.tier >= graph.risk.signOff && `**This is a risky change** (${plain(risk.reason)}).`;
}

function loweringLine({ risk }: Item, documents: readonly Document[]): string | false {
  const stated = highestTierIn(documents);
  return (
    stated !== undefined &&
    stated < risk.tier &&
    '**Approving lowers its risk rating**, as `riskTier` in the front matter asks, so it may get fewer reviews.'
  );
}

const MOST_CRITERIA = 20;

/** Each criterion and abuse case of these documents, whole, since they are what is agreed. */
function criteriaBlock({ chain }: Item, documents: readonly Document[]): string | false {
  const own = [...chain.criteria, ...chain.abuseCases].filter(({ at }) =>
    documents.some(({ file }) => file === at.file),
  );
  const lines = own.slice(0, MOST_CRITERIA).map(({ id, text }) => `**${plain(id)}** ${withCode(text)}`);
  const more =
    own.length > lines.length ? [`and ${own.length - lines.length} more, which only the document shows`] : [];
  return own.length > 0 && `Criteria:\n${bullets([...lines, ...more])}`;
}

const MOST_DIFF_LINES = 40;

function amendmentParts(item: Item, documents: readonly Document[]): GatePart[] {
  const diffs = documents.flatMap((document) => {
    const lines = diffSinceApproval(item.record, document);
    const cut = lines.length > MOST_DIFF_LINES ? [`@@ and ${lines.length - MOST_DIFF_LINES} more lines`] : [];
    const diff = fenced([...lines.slice(0, MOST_DIFF_LINES), ...cut].join('\n'), 'diff');
    return lines.length > 0 ? [`${document.name} since it was approved:\n\n${diff}`] : [];
  });
  const { reopened, renumbered } = amendmentOf(item);
  const moves = describeMoves(renumbered);
  const reformatted = documents.filter((document) => isReformatted(item.record, document)).map(({ name }) => name);
  const ofLayout = `Only the layout of ${list(reformatted)} changed: white space, or the quotes, commas, semicolons and round brackets of a code block. These can matter in code, so you are asked again.`;
  return gateParts(
    ['remark', reformatted.length > 0 && ofLayout],
    ['quotation', blocks(...diffs)],
    ['remark', reopened.length > 0 && `Approving reopens these tasks: ${list(reopened.map(({ id }) => id))}.`],
    ['remark', moves && `Renumbered: ${moves}.`],
  );
}

export function documentParts(item: Item, { documents }: Request): GatePart[] {
  const unread = documents.filter((document) => approvalsOfDocument(item.record, document).length === 0);
  const toRead = unread.length > 0 ? unread : documents;
  const { bringUp, tearDown } = environmentOf(item);
  const commands = toRead.some((document) => document === planIn(item.chain.documents))
    ? [
        ...bringUp.map((command) => `bring up: ${code(command)}`),
        ...new Set(item.chain.activities.flatMap((activity) => activity.commands).map(code)),
        ...tearDown.map((command) => `tear down: ${code(command)}`),
      ]
    : [];
  const firstSeen = toRead.filter(({ name }) => approvedText(item.record, name) === undefined);
  const names = toRead.map((document) => `${code(document.file)}${contentsOf(item, document)}`);
  return [
    ...gateParts(
      ['criteria', criteriaBlock(item, firstSeen)],
      ['quotation', gistText(firstSeen)],
      ['terms', blocks('Please read, and approve or send back:', bullets(names))],
    ),
    ...amendmentParts(item, toRead),
    ...gateParts(
      ['terms', commands.length > 0 && `Approving lets the agent run these as proof:\n${bullets(commands)}`],
      ['terms', proposalLines(item)],
      ['terms', loweringLine(item, documents) || riskLine(item)],
    ),
  ];
}
