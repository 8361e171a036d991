export { examineSandbox } from './sandbox.ts';
