export { promisesOfNamedFiles } from './named-files.ts';
