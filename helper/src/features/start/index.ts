export { startAny } from './start-any.ts';
export { confirmSplit } from './plan.ts';
export { confirmedText } from './plan.ts';
