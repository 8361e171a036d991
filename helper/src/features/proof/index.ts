export { activitiesOf, environmentOf, runsOf } from './activities.ts';
export { prove } from './prove.ts';
export { resultsTable } from './results-table.ts';
export { hasResults, writeResults } from './results.ts';
export { resultWord, runsAt, traceOf, type Trace } from './trace.ts';
