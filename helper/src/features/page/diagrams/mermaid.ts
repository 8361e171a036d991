// A bundle of its own, loaded only for a class or entity diagram that is not in the cache.
import { renderMermaidSVG } from 'beautiful-mermaid';

export function renderModel(source: string): string {
  // The library anchors its diamonds by the wrong end, which hides them behind the class.
  return renderMermaidSVG(source).replace(
    /(<marker id="cls-(?:composition|aggregation)"[^>]* refX=")0"/g,
    (_, start: string) => `${start}12"`,
  );
}
