export { readPlan, type PreviewPlan } from './plan.ts';
export { takePreviews } from './take.ts';
