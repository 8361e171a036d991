import { lintSource } from '@secretlint/core';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { Secret } from '../../../core/documents/secrets.ts';

/** With the comment filter, a line of the scanned text could switch the scan off. */
const SCANNERS = rules
  .filter(({ meta }) => !meta.id.endsWith('filter-comments'))
  .map((rule) => ({ id: rule.meta.id, rule }));

/** What secretlint's recommended rules find. This file is a bundle of its own, which only `redact` loads. */
export async function lintSecrets(content: string): Promise<Secret[]> {
  const { messages } = await lintSource({
    source: { content, filePath: 'log.txt', ext: '.txt', contentType: 'text' },
    options: { config: { rules: SCANNERS }, noPhysicFilePath: true },
  });
  return messages.map(({ range: [start, end], ruleId }) => ({
    start,
    // The AWS rule's range starts at the key's name but has only the key's length, so it stops inside the key.
    end: end + (/^[\w+/=]*/.exec(content.slice(end, end + 200))?.[0].length ?? 0),
    kind: `${ruleId.replace('@secretlint/secretlint-rule-', '')} secret`,
  }));
}
