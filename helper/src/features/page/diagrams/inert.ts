import { escaped, FONT } from './labels.ts';

const ELEMENTS = new Set('g defs marker rect circle line path polygon polyline text tspan title'.split(' '));
const ATTRIBUTES = new Set(
  `x y x1 x2 y1 y2 cx cy r rx ry d dy width height points fill stroke stroke-width stroke-dasharray font-size font-style
  font-weight text-anchor text-decoration markerWidth markerHeight refX refY orient`.split(/\s+/),
);
const THEME: Record<string, string> = {
  bg: 'var(--bg)',
  _text: 'var(--fg)',
  '_text-sec': 'var(--fg)',
  '_node-fill': 'color-mix(in srgb,var(--fg) 3%,var(--bg))',
  '_group-hdr': 'color-mix(in srgb,var(--fg) 8%,var(--bg))',
  '_key-badge': 'color-mix(in srgb,var(--fg) 12%,var(--bg))',
};

/** The same diagram may be on a page twice, and a marker in a hidden tab is not drawn, so ids are counted. */
let drawn = 0;

function refuse(what: string): never {
  throw new Error(`The drawing holds ${what.slice(0, 60)}, which the page does not allow.`);
}

function attributeOf(name: string, value: string, prefix: string): string {
  if (name === 'class' && value === 'mono') return ' font-family="ui-monospace,monospace"';
  if (name === 'class' || name.startsWith('data-')) return '';
  if (name === 'id' && /^[\w-]+$/.test(value)) return ` id="${prefix}${value}"`;
  if (/^marker-(?:start|end)$/.test(name) && /^url\(#[\w-]+\)$/.test(value))
    return ` ${name}="${value.replace('#', `#${prefix}`)}"`;
  if (!ATTRIBUTES.has(name)) refuse(`the attribute ${name}`);
  const variable = /^var\(--([\w-]+)\)$/.exec(value)?.[1];
  if (variable) return ` ${name}="${THEME[variable] ?? 'var(--muted)'}"`;
  return /^[\w\s.,-]*$/.test(value) ? ` ${name}="${value.replace(/(\.\d)\d+/g, '$1')}"` : refuse(`the value ${value}`);
}

/** Writes the library's SVG again from an allow-list, without its style sheet and the fonts that it imports. */
export function inertSvg(svg: string, kind: string): string {
  const [, width, height, body = ''] =
    /^<svg [^>]*viewBox="0 0 (\d+)[\d.]* (\d+)[\d.]*"[^>]*>\s*<style>[^<]*<\/style>([^]*)<\/svg>$/.exec(svg) ??
    refuse('an unknown frame');
  const prefix = `diagram-${++drawn}-`;
  const safe = body.replace(/<[^<>]*>?/g, (tag) => {
    const [, start, element = '', attributes = '', end] =
      /^(<\/?)(\w+)((?:\s+[\w-]+="[^"]*")*)\s*(\/?>)$/.exec(tag) ?? refuse(tag);
    if (!ELEMENTS.has(element)) refuse(`the element ${element}`);
    const kept = [...attributes.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, name = '', value = '']) =>
      attributeOf(name, value, prefix),
    );
    return `${start}${element}${kept.join('')}${end}`;
  });
  const names = [...body.matchAll(/ data-id="([^"&]*)"/g)].slice(0, 6).map(([, name]) => name);
  return `<svg role="img" aria-label="${escaped(`${kind}: ${names.join(', ')}`)}" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" font-family="${FONT}">${safe}</svg>`;
}
