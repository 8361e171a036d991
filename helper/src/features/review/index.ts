export { artifactFact, artifactFindings, pagedRequest, pageFile } from './artifact.ts';
export { gateBrief, stopBrief } from './briefs/brief.ts';
export { documentsBrief } from './briefs/documents.ts';
export { noticesAt } from './briefs/notices.ts';
export { inReadingOrder, resultBrief } from './briefs/result.ts';
export { selectionBrief } from './briefs/selection.ts';
export { DERIVED } from './derived.ts';
export { unseenFlags } from './flags.ts';
export { sealFor } from './seal.ts';
export { stampFor } from './stamp.ts';
export { recordCleanReview } from './rounds.ts';

export { placeWord } from './briefs/comments.ts';
export { listReviews, type ReviewView } from './briefs/reviews.ts';
export { briefReviewer } from './reviewers/witness.ts';
export { takeReport } from './reviewers/witness.ts';
export { commentFacts } from './comments.ts';
export { recordAnswer } from './comments.ts';
