export { followParent } from './follow.ts';
export { saveWork } from './save-work.ts';
