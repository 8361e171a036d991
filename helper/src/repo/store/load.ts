import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { warning } from '../../core/documents/finding.ts';
import { TESTS_LIST } from '../../core/documents/test-claims.ts';
import { misuse } from '../../core/failure.ts';
import { once, onceEach } from '../../core/once.ts';
import { slashFor } from '../../core/ports/spelling.ts';
import { declaredRepositories } from '../../core/process/child-items.ts';
import { documentNames } from '../../core/process/graph/graph.ts';
import { graphOf, isContribution } from '../../core/process/graph/loops.ts';
import { CAPABILITIES_DIR, RECORD } from '../../core/process/layout.ts';
import { withDistinctComments } from '../../core/process/record/comments.ts';
import { latest, startOf } from '../../core/process/record/record.ts';
import type { Snapshot } from '../../core/process/snapshot.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { count } from '../../core/text/words.ts';
import { readTyped } from '../files/disk.ts';
import { readTemplate } from '../files/plugin.ts';
import { readBranch } from '../git/checkout.ts';
import { askGit } from '../git/git.ts';
import { productFacts } from '../git/product.ts';
import { viewRepository, type Repository } from '../git/repository.ts';
import { isMerged } from '../git/seals.ts';
import { asChildItem, withChildItems } from '../kinds/child-items.ts';
import { parentFacts } from '../kinds/parent.ts';
import { port, slash } from '../ports.ts';
import { knownSecrets } from '../secrets/known-secrets.ts';
import { readActiveId } from './active.ts';
import { findScreenshots, readEvidence, findLastServed } from './evidence.ts';
import { digestOfEvidenceFile, readDocument, readDocuments, readItemFile } from './item-files.ts';
import { readRecord } from './record-file.ts';
import { openVersions } from './run/versions.ts';
import { findScenarios } from './scenario-files.ts';
import { detectCommands } from './verify-commands.ts';
import { itemFolder, itemPath } from './workspace.ts';

const template = onceEach(readTemplate);

function readSnapshot(workspace: Workspace, id: string, repository: Repository): Snapshot {
  const folder = itemFolder(workspace, id);
  const file = `${folder}/${RECORD}`;
  const { entries, damaged } = readRecord(workspace, id);
  const record = withDistinctComments(entries);
  if (!startOf(record) && (damaged.length > 0 || (record.length > 0 && existsSync(itemPath(workspace, id, RECORD))))) {
    throw misuse(
      `${file} is damaged: it has no entry that starts the item.`,
      `Restore it from git, or delete it and adopt the folder with: the-loop start ${id}. To work without the item, a person types ${slashFor({ id, slash }, 'pause')}.`,
    );
  }
  const damage = damaged
    .slice(0, 1)
    .map((line) =>
      warning(
        'record-damaged',
        { file, line },
        `${count(damaged.length, 'line')} of the record cannot be read.`,
        'A person can delete them; every other entry counts.',
      ),
    );
  const graph = graphOf(record);
  const product = productFacts(workspace, repository, id, record);
  // A landed item is never judged again and its files never change, so its documents are read only on demand.
  const documents = readDocuments(workspace, id, documentNames(graph), product.isLanded());
  const snapshot: Snapshot = {
    id,
    folder,
    graph,
    checks: () => port('checks'),
    slash,
    config: workspace.config,
    record,
    warnings: [...workspace.warnings, ...damage],
    documents: new Map(documents.map((document) => [document.name, document])),
    template,
    knowledge: onceEach((path) => readTyped(join(workspace.root, path))),
    versions: openVersions(workspace, id, () => snapshot),
    secrets: () => repository.shared(['secrets', workspace.root], () => knownSecrets(workspace)),
    hasCapabilityDocs: () => existsSync(join(workspace.root, CAPABILITIES_DIR)),
    recentSubjects: once(() => {
      const log = ['log', '-20', '--no-merges', '--no-show-signature', '--format=%s', snapshot.diff().base, '--'];
      return askGit(workspace.root, ...log)?.split('\n') ?? [];
    }),
    evidenceDigest: onceEach((name) => {
      const bytes = readItemFile(workspace, id, name);
      return bytes?.length ? digestOfEvidenceFile(record, name, bytes) : undefined;
    }),
    screenshots: (row, evidence) => findScreenshots(workspace, id, row, evidence),
    isOnItsBranch: once(() => readActiveId(workspace) === id || readBranch(workspace) === startOf(record)?.branch),
    evidence: once(() => readEvidence(workspace, id)),
    scenariosIn: (paths) => findScenarios(workspace, paths),
    testsList: once(() => readDocument(workspace, id, TESTS_LIST)),
    lastServed: once(() => findLastServed(workspace, id)),
    detectedCommands: once(() => detectCommands(workspace.root)),
    childItems: () => [],
    isMerged: once(
      () => declaredRepositories(record).length === 0 && isMerged(workspace, repository.baseRefs, snapshot),
    ),
    ...product,
    ...parentFacts(workspace, record, product.diff),
  };
  return snapshot;
}

export function loadSnapshot(
  workspace: Workspace,
  id: string,
  repository: Repository = viewRepository(workspace, id),
): Snapshot {
  const own = readSnapshot(workspace, id, repository);
  const { child } = workspace;
  if (child)
    return asChildItem(own, readSnapshot(child.origin, id, viewRepository(child.origin, id)), child.repository);
  // A contribution's folder is never committed, so it counts as landed once it is sealed.
  if (isContribution(own)) return { ...own, isLanded: () => latest(own.record, 'sealed') !== undefined };
  return withChildItems(own, workspace, loadSnapshot);
}
