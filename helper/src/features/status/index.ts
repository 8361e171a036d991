export { statusOfAll } from './read.ts';
export { assertOneScope } from './verbs.ts';
