export { planDeltas } from './apply-deltas.ts';
export { deltasBrief, shrunkCapabilities } from './deltas-brief.ts';
export { describeUnresolved, resolveInstructions } from './instructions.ts';
export { entryFrom } from './list-instructions.ts';
export { findOverlaps } from './overlaps.ts';
export { resolveKnowledge } from './resolve-conflicts.ts';
export { knowledgeFor, learningsFor, readTeamInstructions } from './team-knowledge.ts';
export { instructionsText, learningsText, learnText } from './text.ts';
export { textsOnOtherBranches } from './rivals.ts';
