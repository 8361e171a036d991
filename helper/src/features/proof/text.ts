import { blocks } from '../../core/text/markdown.ts';
import { oneLine } from '../../core/text/words.ts';
import { findingText } from '../../terminal/findings.ts';
import type { Style } from '../../terminal/style.ts';
import { aligned, paintOf } from '../../terminal/table.ts';
import { printable } from '../../terminal/wrap.ts';
import { testsWord } from './activities.ts';
import { describeProof } from './criteria/brief.ts';
import { previewText } from './previews/report.ts';
import type { Proof } from './prove.ts';

function proofVerdict({ ok, activities, findings, waiver }: Proof, style: Style): string {
  if (waiver) return `${style.yellow('Not proved')}, but ${waiver}`;
  if (activities[0]?.result === 'red') return 'The bug is shown. The same command must pass after the fix.';
  const reused = activities.filter((activity) => activity.reused).length;
  const tally = `${activities.length - reused} new, ${reused} reused`;
  const isPersons = findings.every(({ severity, remedy }) => severity !== 'error' || remedy === 'ask');
  return ok
    ? `${style.green('Proved')} on this content (${tally}).`
    : `${style.red('Not proved.')} Next: ${isPersons ? 'run the-loop advance, which asks the person' : 'mend that, and run this again'}.`;
}

export function proofText(proof: Proof, style: Style): string {
  const rows = proof.activities.map(({ id, command, result, tests, flaky, reused }) => [
    id,
    paintOf(result, style)(result),
    [flaky && 'flaky', reused && 'reused'].filter(Boolean).join(', '),
    command === null ? '' : `tests: ${testsWord({ tests })}`,
    oneLine(command ?? 'manual'),
  ]);
  const findings = proof.findings.map((finding) => findingText(finding, style));
  const criteria = (proof.criteria ?? []).map((each) => [
    each.id,
    paintOf(each.proof, style)(each.proof),
    each.proof === 'unshown' ? '' : printable(describeProof(each)),
  ]);
  return blocks(
    aligned(rows),
    !proof.arePreviewsReused && previewText({ previews: proof.previews ?? [] }, style),
    aligned(criteria),
    findings.join('\n'),
    proofVerdict(proof, style),
  );
}
