export { statusOfAll, wholeBoard } from './board.ts';
export { type BoardItem } from './turns.ts';
export { assertOneScope } from './verbs.ts';
