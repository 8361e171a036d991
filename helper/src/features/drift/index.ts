export { promisesOfNamedFiles } from './named-files.ts';
export type { ListedPromise } from './promises.ts';
export { listTodaysPromises } from './promises.ts';
