export { addressed, delegated } from './delegate.ts';
export { openChildItem } from './repositories.ts';
export { routed } from './route-decision.ts';
