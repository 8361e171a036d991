import { TESTS_LIST } from '../../../core/documents/test-claims.ts';
import { titleOf } from '../../../core/process/item.ts';
import type { Item } from '../../../core/process/snapshot.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { plain } from '../../../core/text/markdown.ts';
import { requireTemplate } from '../../../repo/files/plugin.ts';
import { writeMarkdown } from '../../../repo/files/renderings.ts';
import { listAgreed } from './judge.ts';

const MOST_TESTS = 60;

const asComment = (text: string): string => `<!-- ${text.replaceAll('--', '- -')} -->`;

/** Writes `evidence/tests.md` with the criteria and the change's own tests, unless it exists or there is no criterion. */
export async function scaffoldTestsList(workspace: Workspace, item: Item): Promise<void> {
  const subjects = listAgreed(item);
  if (subjects.length === 0 || item.testsList()) return;
  const { listChangedTests } = await import('../challenge.ts');
  const tests = await listChangedTests(workspace.root, item.diff());
  const names = tests.slice(0, MOST_TESTS).map(({ file, name }) => `${file}::${name}`);
  const values: Record<string, string> = {
    title: plain(titleOf(item)),
    criteria: subjects.map(({ id, text }) => `- ${id}: ${asComment(text)}`).join('\n'),
    tests: asComment(
      names.length > 0
        ? `The tests that the change added or edited:\n${names.join('\n')}\n`
        : 'The change adds no test so far.',
    ),
  };
  const text = requireTemplate(TESTS_LIST).replace(/\{\{(\w+)\}\}/g, (_, key: string) => values[key] ?? '');
  writeMarkdown(workspace, item.id, TESTS_LIST, text);
}
