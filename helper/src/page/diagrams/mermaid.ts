// A bundle of its own, loaded only for a class or entity diagram that is not in the cache.
export { renderMermaidSVG } from 'beautiful-mermaid';
