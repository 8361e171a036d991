export { closeMerged } from './approve.ts';
export { readReplies } from './replies.ts';
