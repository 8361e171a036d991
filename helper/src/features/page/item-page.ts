import type { Position } from '../../core/process/evaluate.ts';
import { statusOf } from '../../core/process/status.ts';
import { traceOf } from '../proof/index.ts';
import { hasChanged } from './changes.ts';
import { documentPanel, isExplainer, stemOf } from './documents.ts';
import { evidencePanel } from './evidence.ts';
import { framed, tabbed, type Assets, type Tab } from './frame.ts';
import { h } from './html.ts';
import { overviewPanel } from './overview.ts';
import { badge, labelOf, titled } from './parts.ts';
import { historyPanel, phaseTrack, processPanel } from './process.ts';
import type { Reach } from './prose.ts';
import { hasGaps, tracePanel } from './trace.ts';

export interface Sources extends Assets, Pick<Reach, 'image'> {
  /** Whether a name leads to a plain file inside the item's folder. */
  isOwn: (name: string) => boolean;
}

export function renderItemPage(position: Position, sources: Sources): string {
  const { item } = position;
  const status = statusOf(position);
  const trace = traceOf(position);
  const documents = [...item.documents.values()].filter(
    ({ name }) => sources.isOwn(name) && (!name.startsWith('evidence/') || isExplainer(name)),
  );
  const evidence = item
    .evidence()
    .files.map(({ file, text }) => ({ name: file.slice(item.folder.length + 1), text }))
    .filter(({ name }) => sources.isOwn(name) && !isExplainer(name));
  const anchors = new Map([
    ...documents.map(({ name }) => [name, stemOf(name)] as const),
    ...evidence.map(({ name }, index) => [name, `evidence-${index + 1}`] as const),
  ]);
  const reach: Reach = { folder: item.folder, anchors, image: sources.image };

  const tabs: Tab[] = [{ id: 'overview', label: 'Overview', body: overviewPanel(position, status, trace, reach) }];
  for (const document of documents) {
    const id = stemOf(document.name);
    const flag = hasChanged(position, document) && 'changed';
    tabs.push({ id, label: labelOf(id), flag, body: documentPanel(position, document, reach) });
  }
  tabs.push({
    id: 'trace',
    label: 'Trace',
    flag: hasGaps(trace) && 'has gaps',
    body: tracePanel(position, trace, reach),
  });
  if (evidence.length > 0) tabs.push({ id: 'evidence', label: 'Evidence', body: evidencePanel(evidence, reach) });
  tabs.push({ id: 'process', label: 'Process', body: processPanel(position, status) });
  if (item.record.length > 0) tabs.push({ id: 'decisions', label: 'Decisions', body: historyPanel(item.record) });

  const { workItem, title, state, lane, tier, codeLocked } = status;
  const facts = [state, lane && `${lane} lane`, `tier ${tier}`, codeLocked && 'code locked'];
  const header = h`<p class="meta"><code>${workItem}</code> ${facts.map((fact) => fact && h`${badge(fact)} `)}</p><h1>${titled(title)}</h1>${item.record.length > 0 && phaseTrack(status)}`;
  return framed(`${title} · the-loop`, header, tabbed(tabs), sources);
}
