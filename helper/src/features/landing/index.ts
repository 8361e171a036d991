export { followParent } from './follow.ts';
export { saveWork, unsaved } from './save-work.ts';
