// The part of the hook that reads documents. `hook.ts` loads it only when its cache does not serve.
export { refreshStance } from '../operations/stance.ts';
export { sessionBrief } from './hooks/session-brief.ts';
export { typedCommand } from './hooks/typed-command.ts';
export { stop } from './hooks/stop.ts';
