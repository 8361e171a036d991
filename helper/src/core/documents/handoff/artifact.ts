import MarkdownIt from 'markdown-it';
import { pinOf, withLf, type CarriedFile, type Rejected } from './handoff.ts';
import { inChainOrder } from './stages.ts';

const OPENING = '<script type="application/json" id="the-loop-spec-files">';
const STYLE = `:root { color-scheme: light dark; font: 16px/1.55 system-ui, sans-serif }
body { max-width: 52rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
nav a { margin-right: 1rem }
section { border-top: 2px solid #8886; margin-top: 2.5rem }
pre { background: #8882; padding: .75rem; overflow-x: auto }
table { border-collapse: collapse; display: block; overflow-x: auto }
td, th { border: 1px solid #8886; padding: .3rem .6rem; text-align: left }`;

/**
 * The files as data for a script element, escaped: after a `<!--`, a browser would take `<script` for a nested script
 * and miss the closing tag.
 */
function dataOf(files: readonly CarriedFile[]): string {
  return JSON.stringify(inChainOrder(files).map(({ name, text }) => ({ name, md: text })))
    .replaceAll('</', '<\\/')
    .replace(/<(?=script)/gi, '\\u003c');
}

/** The pin of `spec-artifact`, for a page that holds these files. */
export function artifactPin(files: readonly CarriedFile[]): string {
  return pinOf(dataOf(files));
}

/** A page that loads nothing and runs nothing: the documents to read, and the same as data. */
export function artifactPage(title: string, files: readonly CarriedFile[]): string {
  const markdown = new MarkdownIt({ html: false }).disable('image');
  const escape = (text: string): string => markdown.utils.escapeHtml(text);
  const documents = inChainOrder(files).map(({ name, text }) => ({
    name,
    body: markdown.render(withLf(text).replace(/^\ufeff?---\n([^]*?\n)---\n/, '~~~~yaml\n$1~~~~\n')),
  }));
  return `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escape(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${escape(title)}</h1>
<nav>${documents.map(({ name }) => `<a href="#${name}">${name}</a>`).join(' ')}</nav>
${documents.map(({ name, body }) => `<section id="${name}">\n<p><code>${name}</code></p>\n${body}</section>`).join('\n')}
${OPENING}${dataOf(files)}</script>
</body>
</html>
`;
}

function filesIn(data: string): CarriedFile[] | undefined {
  try {
    const entries = JSON.parse(data) as { name: unknown; md: unknown }[];
    const files = entries.flatMap(({ name, md }) =>
      typeof name === 'string' && typeof md === 'string' ? { name, text: md } : [],
    );
    return files.length === entries.length ? files : undefined;
  } catch {
    return undefined;
  }
}

/** The page's files, under whatever names it gives them, and its pin. */
export function readArtifactPage(page: string): { files: CarriedFile[]; pin: string } | Rejected {
  const opening = /<script\s[^<>]{0,200}\bid=["']?the-loop-spec-files\b[^<>]{0,200}>/i.exec(page);
  const start = opening ? opening.index + opening[0].length : 0;
  const length = opening ? page.slice(start).search(/<\/script/i) : -1;
  if (length < 0) return { reason: 'it has no script block with the id the-loop-spec-files' };
  const data = page.slice(start, start + length);
  const files = filesIn(data);
  return files ? { files, pin: pinOf(data) } : { reason: 'its block is no JSON array of name and md' };
}
