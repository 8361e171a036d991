import type { Known } from '../../core/secrets/known.ts';
import { findSecrets, redact } from '../../core/secrets/redact.ts';
import { escape, type Html } from './html.ts';

/** The text between two tags, and the attributes that hold words. A mark of changed words may stand inside a secret. */
const TEXT = /(?<=>)(?:[^<]+|<\/?mark>)+|(?<= (?:href|title|alt|aria-label|data-label)=")[^"]+/g;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"' };

function textOf(markup: string): string {
  return markup
    .replace(/<\/?mark>/g, '')
    .replace(/&(?:#(\d+)|(\w+));/g, (whole, code?: string, name = '') =>
      code ? String.fromCharCode(Number(code)) : (ENTITIES[name as string] ?? whole),
    );
}

/** Redacts what a reader sees, and leaves the tags and the embedded images whole. */
export function redactMarkup({ markup }: Html, known: Known): Html {
  // Most pages hold no secret, and one search of all their text is much quicker than one for each piece.
  if (findSecrets(textOf(markup.match(TEXT)?.join('\n') ?? ''), known).length === 0) return { markup };
  return {
    markup: markup.replace(TEXT, (piece) => {
      const text = textOf(piece);
      const hidden = redact(text, known);
      return hidden === text ? piece : escape(hidden);
    }),
  };
}
