export { approveContent, closeMerged } from './approve.ts';
export { sendBack } from './request-changes.ts';
export { recordSelection } from './select.ts';
