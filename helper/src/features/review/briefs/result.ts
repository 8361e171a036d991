import type { Scenario } from '../../../core/documents/scenarios.ts';
import { groupBy } from '../../../core/group-by.ts';
import { approvedText } from '../../../core/process/approvals.ts';
import { docsToApprove } from '../../../core/process/capabilities.ts';
import { commitMessage, isSquashed } from '../../../core/process/change/commit-message.ts';
import { isSnapshot } from '../../../core/process/change/file-kinds.ts';
import type { Position } from '../../../core/process/evaluate.ts';
import { isSensitive } from '../../../core/process/graph/risk.ts';
import { BRANCH_PREFIX, isTestFile } from '../../../core/process/layout.ts';
import { latest, startOf } from '../../../core/process/record/record.ts';
import type { Change } from '../../../core/process/snapshot.ts';
import { bullets, code, fenced, plain, table } from '../../../core/text/markdown.ts';
import { count, list } from '../../../core/text/words.ts';
import { MARK_NAMES } from '../../../repo/files/folder-marks.ts';
import { deltasBrief, docsDiff } from '../../knowledge/index.ts';
import {
  challengeLine,
  criteriaBrief,
  describeProof,
  resultWord,
  runsAt,
  sharedTestsLine,
  traceOf,
  waiverAt,
  type Trace,
  previewsBrief,
  activitiesOf,
} from '../../proof/index.ts';
import { riskLine } from './documents.ts';
import { gateParts, type GatePart } from './part.ts';
import { reviewsBlock } from './reviews.ts';

const MOST_LINES = 8;
const MOST_NAMES = 100;

const FEW_FILES = 4;
const GENERATED =
  /\.lockb?$|[-.]lock\.|(^|\/)go\.sum$|\.(min|gen|generated)\.|_(snapshot|journal)\.json$|Snapshot\.cs$/;

/** Sensitive files first, then the code, its tests, prose and what is generated; the largest change first in each. */
export function inReadingOrder(changes: readonly Change[]): Change[] {
  const rank = ({ path }: Change): number =>
    GENERATED.test(path) || isSnapshot(path)
      ? 4
      : /\.(md|txt)$/.test(path)
        ? 3
        : isTestFile(path)
          ? 2
          : isSensitive(path)
            ? 0
            : 1;
  return changes.toSorted((a, b) => rank(a) - rank(b) || b.lines().length - a.lines().length);
}

function changesBlock({ item }: Position): string {
  const { changes } = item.diff();
  if (changes.length === 0)
    return docsToApprove(item).length > 0 ? 'Only capability docs changed.' : 'No file of this repository changed.';
  const ordered = inReadingOrder(changes);
  const lines = ordered.slice(0, MOST_LINES).map(({ kind, path, lines: changed }) => {
    const added = changed().filter((line) => line.startsWith('+')).length;
    return `${code(path)}: ${kind}${changed().length > 0 ? `, +${added} -${changed().length - added}` : ''}`;
  });
  if (changes.length <= FEW_FILES) return `${count(changes.length, 'file')} changed. ${lines.join('; ')}.`;
  // A file that nobody expects must not hide behind a count.
  const rest = ordered.slice(MOST_LINES).map(({ path }) => code(path));
  if (rest.length > 0) lines.push(`then ${list(rest, MOST_NAMES)}`);
  return `${count(changes.length, 'file')} changed. Start reading at the top:\n${bullets(lines)}`;
}

function repositoriesBlock({ item }: Position): string | false {
  const lines = item.childItems().map(({ repository, pull, state }) => {
    const standing = state === 'done' ? 'proved and approved' : state;
    return `${plain(repository)}, ${pull?.url ?? `on the branch ${code(BRANCH_PREFIX + item.id)}`}: ${standing}`;
  });
  const landing = latest(item.record, 'linked')
    ? 'Landing merges their pull requests first'
    : 'You merge these branches yourself';
  return lines.length > 0 && `Other repositories. ${landing}:\n${bullets(lines)}`;
}

export function traceTable(position: Position): string | undefined {
  const { criteria, abuseCases } = traceOf(position);
  const rows = [...criteria, ...abuseCases].map((each) =>
    [each.id, each.text, each.proof, describeProof(each)].map(plain),
  );
  return rows.length > 0 ? table(['Criterion', 'Says', 'Proof', 'Tests'], rows) : undefined;
}

/** The criteria that a test shows or, with `open`, those that none does. */
function criteriaBlock({ item }: Position, { criteria, abuseCases }: Trace, open: boolean): string | false {
  const own = [...criteria, ...abuseCases].filter(
    ({ proof }) => (proof === 'untested' || proof === 'unshown') === open,
  );
  return (
    own.length > 0 &&
    `${open ? '**No test shows these:**' : 'Criteria, and their tests:'}\n${criteriaBrief(own, Boolean(latest(item.record, 'shipped')))}`
  );
}

function proofLine(position: Position): string | false {
  const runs = groupBy(runsAt(position), resultWord);
  const said = [...runs].map(([word, own]) => {
    const names = own.map(({ command, activity }) => (command ? code(command) : `${plain(activity.id)} by hand`));
    return `${list([...new Set(names)], MOST_LINES)}: ${plain(word)}.`;
  });
  return said.length > 0 && `Checks: ${said.join(' ')}`;
}

function narrowerLine({ item }: Position): string | false {
  const own = activitiesOf(item).flatMap(({ commands }) => commands);
  const left = (item.config.verify ?? []).filter((command) => !own.includes(command)).map(code);
  return left.length > 0 && !item.outer && `**Not run,** though the team's settings ask for it: ${list(left)}.`;
}

export function changedScenarios({ item }: Position): Scenario[] {
  return item.scenariosIn(item.diff().changes.map(({ path }) => path));
}

function scenariosLine(position: Position): string | false {
  const names = changedScenarios(position).map(({ scenario }) => plain(scenario));
  return names.length > 0 && `Scenarios: ${list(names, 4)}.`;
}

const MOST_DOC_LINES = 60;

function docsBlock({ item }: Position): string | false {
  const lines = docsDiff(item);
  const cut = lines.length > MOST_DOC_LINES ? [`@@ and ${lines.length - MOST_DOC_LINES} more lines, on the page`] : [];
  const diff = fenced([...lines.slice(0, MOST_DOC_LINES), ...cut].join('\n'), 'diff');
  return lines.length > 0 && `Approving covers these edits of the capability docs too:\n\n${diff}`;
}

/** No gate has shown the plan of work that was shipped. */
function shippedLine({ item }: Position): string | false {
  const unapproved = [...item.chain.documents.values()].filter(
    ({ name }) => !/^(tasks\.md$|evidence\/)/.test(name) && approvedText(item.record, name) === undefined,
  );
  const plan =
    unapproved.length > 0 ? ` Approving covers its plan too: ${list(unapproved.map(({ file }) => code(file)))}.` : '';
  return latest(item.record, 'shipped') !== undefined && `The code came first.${plan}`;
}

function landingLine({ item }: Position): string | false {
  const { loop, baseBranch = '', private: isHidden } = startOf(item.record) ?? {};
  if (loop) return false;
  const [message, squashed] = [commitMessage(item, isSquashed(item)), commitMessage(item, true)];
  const other = squashed === message ? '' : ` (with \`--squash\`, ${code(squashed)})`;
  const hasMarks = MARK_NAMES.every((name) => item.evidenceDigest(name));
  const marks = hasMarks ? `, with ${MARK_NAMES.length} dotfiles that keep formatters and packagers off it` : '';
  return `It lands on ${code(baseBranch)}, with the message ${code(message)}${other}.${isHidden ? '' : ` Its folder, ${code(item.folder)}, lands too${marks}.`}`;
}

/** What the change is and how it was proved: the heart of the last gate's brief and of the reviewer briefing. */
export function resultParts(position: Position): GatePart[] {
  const trace = traceOf(position);
  return gateParts(
    ['terms', previewsBrief(position.item)],
    ['remark', riskLine(position.item)],
    ['criteria', criteriaBlock(position, trace, true)],
    ['criteria', criteriaBlock(position, trace, false)],
    ['files', changesBlock(position)],
    ['terms', repositoriesBlock(position)],
    ['remark', sharedTestsLine(trace)],
    ['runs', proofLine(position)],
    ['remark', narrowerLine(position)],
    ['remark', !waiverAt(position) && challengeLine(position.item)],
    ['reviews', reviewsBlock(position)],
    ['terms', scenariosLine(position)],
    ['terms', deltasBrief(position.item)],
    ['quotation', docsBlock(position)],
    ['remark', shippedLine(position)],
    ['terms', landingLine(position)],
  );
}
