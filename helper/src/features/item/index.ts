export { advance } from './advance.ts';
export { startFromIssue } from './start-issue.ts';
export { existingItem, start, type StartOptions } from './start.ts';
export { syncedStep } from './synced-step.ts';
