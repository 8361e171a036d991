export { startAny } from './start-any.ts';
