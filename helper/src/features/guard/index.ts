export { refreshGuardState } from './refresh-state.ts';
