export { delegateToChildItems, forChildItem } from './delegate.ts';
export { openChildItem } from './repositories.ts';
export { routeToChildItem } from './delegate.ts';
