import { withoutFrontMatter } from './documents.ts';
import { h, type Html, type Part } from './html.ts';
import { disclosure, preformatted } from './parts.ts';
import { renderProse, type Reach } from './prose.ts';

export interface EvidenceFile {
  /** The file's path, relative to the item's folder. */
  name: string;
  text?: string;
}

const LONGEST_LOG = 6000;
const LONGEST_RECORD = 100_000;

/** Shows only the end of a long log, because that is where a run reports its outcome. */
function endOf(text: string): Html {
  const cut = text.length > LONGEST_LOG && h`<p class="muted">Only the end is shown. The file has the rest.</p>`;
  return h`${cut}${preformatted(text.slice(-LONGEST_LOG))}`;
}

function contentOf({ name, text }: EvidenceFile, reach: Reach): Part {
  if (text === undefined) return h`<p class="muted">This file is not shown here. Open it in the item's folder.</p>`;
  if (!name.endsWith('.md') || text.length > LONGEST_RECORD) return endOf(text);
  return renderProse(withoutFrontMatter(name, text).join('\n'), reach, name, 2).body;
}

export function evidenceList(files: readonly EvidenceFile[], reach: Reach): Html {
  const images: Html[] = [];
  const others: Html[] = [];
  for (const file of files) {
    const id = reach.anchors.get(file.name);
    const label = file.name.replace('evidence/', '');
    const data = reach.image(file.name);
    if (data)
      images.push(
        h`<figure id="${id}"><img src="${data}" alt="Evidence: ${label}"><figcaption>${label}</figcaption></figure>`,
      );
    else others.push(disclosure(label, h`<article id="${id}">${contentOf(file, reach)}</article>`));
  }
  return h`${images.length > 0 && h`<div class="gallery">${images}</div>`}${others}`;
}
