export { planDeltas } from './apply-deltas.ts';
export { deltasBrief, docsDiff, shrunkCapabilities } from './deltas-brief.ts';
export { describeUnresolved, entryFrom, resolveInstructions } from './instructions.ts';
export { findOverlaps, textsOnOtherBranches } from './overlaps.ts';
export { resolveKnowledge } from './resolve-conflicts.ts';
export {
  instructionsText,
  knowledgeFor,
  learningsFor,
  learningsText,
  learnText,
  readTeamInstructions,
} from './team-knowledge.ts';
