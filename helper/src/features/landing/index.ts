export { followParent } from './follow.ts';
