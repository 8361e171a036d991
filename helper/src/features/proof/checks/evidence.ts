import { posix } from 'node:path';
import { isDelta } from '../../../core/documents/capabilities/delta.ts';
import { planIn } from '../../../core/documents/chain.ts';
import { secretsIn } from '../../../core/documents/checks/secrets.ts';
import { parseDocument } from '../../../core/documents/document.ts';
import { error, type Finding, type Place } from '../../../core/documents/finding.ts';
import { linksIn } from '../../../core/documents/markdown/links.ts';
import { findSection } from '../../../core/documents/markdown/sections.ts';
import { PRIVATE_DIR, RECORD } from '../../../core/process/layout.ts';
import { entriesOf, latest } from '../../../core/process/record/record.ts';
import type { Item } from '../../../core/process/snapshot.ts';

const WEB = /^(https?|mailto):/i;

interface Reference {
  target: string;
  /** Relative to the repository's root; absent when the link leaves it. */
  file?: string;
  at: Place;
}

function referencesOf({ chain, evidence }: Item): Reference[] {
  const plan = planIn(chain.documents);
  const written = evidence().files.flatMap(({ file, text }) =>
    text?.includes('](') && file.endsWith('.md') ? [{ file, blocks: parseDocument(file, file, text).blocks }] : [],
  );
  const results = plan
    ? [{ file: plan.file, blocks: findSection(plan.blocks, 'Verification results')?.blocks ?? [] }]
    : [];
  return [...results, ...written].flatMap(({ file, blocks }) =>
    linksIn(blocks)
      .filter(({ target }) => !WEB.test(target))
      .map(({ target, line }) => {
        const path = posix.join(target.startsWith('/') ? '.' : posix.dirname(file), target);
        return { target, file: path.startsWith('../') ? undefined : path, at: { file, line } };
      }),
  );
}

/**
 * The secrets in files that no gate of their own reads. What has become known since the result was approved must not
 * reopen it, so from then on only the agent's own evidence is searched, and by shape alone.
 */
function ungatedSecrets({ record, documents, evidence, folder, secrets }: Item): Finding[] {
  const files = evidence().files.flatMap(({ file, text }) => (text ? { file, text } : []));
  const last = latest(record, 'approved', 'changes-requested', 'sealed', 'receipt');
  if ((last?.type === 'sealed' && !last.awaits) || (last?.type === 'approved' && last.diff)) {
    const logs = entriesOf(record, 'receipt').flatMap((receipt) =>
      receipt.command ? `${folder}/${receipt.evidence}` : [],
    );
    return files.filter(({ file }) => !logs.includes(file)).flatMap((each) => secretsIn(each, new Map()));
  }
  const others = [...documents.values()].filter((document) => document.name === 'tasks.md' || isDelta(document));
  return [...files, ...others].flatMap((each) => secretsIn(each, secrets()));
}

/** Evidence is committed with the item: it must arrive in a clone, whole, and bring no secret along. */
export function evidenceKept(item: Item): Finding[] {
  const { files, exists, ignored } = item.evidence();
  const references = referencesOf(item);
  const dead = references.filter(({ file }) => !file || !exists(file));
  const linked = references.flatMap((reference) =>
    reference.file && !dead.includes(reference) ? [reference.file] : [],
  );
  const needed = new Set([`${item.folder}/${RECORD}`, ...files.map(({ file }) => file), ...linked]);
  return [
    ...ungatedSecrets(item),
    ...ignored(item.folder.startsWith(`${PRIVATE_DIR}/`) ? [] : [...needed]).map((file) =>
      error(
        'evidence-ignored',
        { file, line: 1 },
        `git ignores ${file}, so no reviewer would get it.`,
        'Rename it (.txt for a log), or add it with git add --force.',
      ),
    ),
    ...dead.map(({ target, at }) =>
      error(
        'link-dead',
        at,
        `The link to ${target} leads to no file of this repository.`,
        'Put the file under evidence/, and link it by a relative path.',
      ),
    ),
  ];
}
