export { advance } from './advance.ts';
export { forgetGuidance, onceInContext } from './guidance.ts';
export { setUpWorktree } from './setup.ts';
export { startFromIssue } from './start-issue.ts';
export { chooseParent } from './start-after.ts';
export { assertCommittable, existingItem, start, unusedId, type StartOptions } from './start.ts';
export { syncedStep } from './synced-step.ts';
export { untoldBrief } from './guidance.ts';
export { beginTurn } from './keep-going.ts';
