import { misuse } from '../../../core/failure.ts';
import { WORK_ITEM } from '../../../core/process/graph/loops.ts';
import { readGuidance, readTemplate } from '../../../repo/files/plugin.ts';

export interface Template {
  name: string;
  node: string;
  sections: string[];
  template?: string;
  guidance?: string;
}

/** With a name, that document's template and guidance. With none, the documents that have one. */
export function templates(wanted?: string): Template | Template[] {
  const all = WORK_ITEM.nodes
    .filter(({ who }) => who === 'agent')
    .flatMap(({ id: node, step, document }) =>
      (document?.names ?? []).map((name) => ({ name, node, sections: document?.sections ?? [], step })),
    );
  if (wanted === undefined) return all.map(({ name, node, sections }) => ({ name, node, sections }));
  const found = all.find(({ name }) => name === wanted || name === `${wanted}.md`);
  if (!found)
    throw misuse(`There is no template "${wanted}".`, `Use one of: ${all.map(({ name }) => name).join(', ')}.`);
  const { step, ...facts } = found;
  return {
    ...facts,
    template: readTemplate(found.name),
    guidance: readGuidance(found.name === 'bugfix.md' ? 'bugfix' : step),
  };
}
