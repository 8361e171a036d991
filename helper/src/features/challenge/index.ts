export { buildCommand } from './blindness.ts';
export { hasCode, readAt, readChange, testFiles, testsIn, type ChangedFile } from './change.ts';
export { isFailure, withCopies } from './copies.ts';
export { challengeWithReview } from './experiments/review.ts';
export { runExperiments } from './experiments/run.ts';
export { challengeFindings, countLines, listGaps, listSurvivors, pickFew, type ChallengeReport } from './findings.ts';
export { findChangedTests } from './outcomes.ts';
export { DEFAULT_BUDGET } from './plan.ts';
export { runChallenge } from './run.ts';
