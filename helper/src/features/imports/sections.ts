import { readCriteria } from '../../core/documents/criteria.ts';
import { parseDocument } from '../../core/documents/document.ts';
import { findSection, nameOf, sectionAt } from '../../core/documents/markdown/sections.ts';
import { asBody, blocksOf, withComments } from './source.ts';

/** Our name of a section -> how the key of its heading starts, in the languages that specs are most often written in. */
type Translations = Record<string, RegExp>;

const ACCEPTANCE: Translations = {
  'Acceptance criteria':
    /^(crit[eéè]r\p{L}* d\p{L}? ac+e[pi]ta|akzeptanzkriterien|abnahmekriterien|受け?入れ?(基準|条件)|[验驗]收[标標][准準]|критерии при[её]мки|(수용|인수) 기준)/u,
};

const DESIGN: Translations = {
  Architecture: /^(arquitec?tura|architektur|architettura|アーキテクチャ|(系[统統])?架[构構]|архитектура|아키텍처)/,
  'Security design': /^(seguridad|segurança|sécurité|sicherheit|セキュリティ|安全|безопасность|보안)/,
  'Testing strategy':
    /^(estrat[eé]gia de (prueba|test)|stratégie de test|teststrategie|テスト戦略|[测測][试試]策略|стратегия тест|테스트 전략)/,
};

const REQUIREMENTS: Translations = { Requirements: /^functional requirements$/ };

const NOT_WANTED = /^(won t have|will not have|out of scope|non goals?)\b/;

/** Names each section that the text has only in other words, at the first heading that fits. */
function withSectionNames(text: string, translations: Translations): string {
  const all = blocksOf(text);
  const comments = new Map(
    Object.entries(translations).flatMap(([name, pattern]) => {
      const heading = all.find((block) => block.kind === 'heading' && pattern.test(nameOf(block)));
      return heading && !findSection(all, name) ? [[heading.line, name] as const] : [];
    }),
  );
  return withComments(text, comments);
}

/** Quotes the lists of what will not be built, which would read as criteria where they stand among the requirements. */
function withoutUnwanted(text: string): string {
  const all = blocksOf(text);
  const lines = text.split('\n');
  for (const [at, heading] of all.entries()) {
    if (heading.kind !== 'heading' || (heading.number ?? 1) < 3 || !NOT_WANTED.test(nameOf(heading))) continue;
    for (const { line, last } of sectionAt(all, at).blocks.filter(({ kind }) => kind === 'list'))
      for (let n = line - 1; n < last; n++) lines[n] = (lines[n] ?? '').replace(/^(?!> )(?=.)/, '> ');
  }
  return lines.join('\n');
}

export function asDesign(text: string | undefined): string | undefined {
  const body = asBody(text);
  return body && withSectionNames(body, DESIGN);
}

/** For a spec that departs from its tool's template. A translated list of criteria counts only where there is no other. */
export function withLooseCriteria(body: string): string {
  const text = withSectionNames(withoutUnwanted(body), REQUIREMENTS);
  return readCriteria(parseDocument('', '', text)).length > 0 ? text : withSectionNames(text, ACCEPTANCE);
}
