import { wireAll } from './wiring.ts';

// The part of the hook that reads documents. `hook.ts` loads it only when its cache does not serve.
export { refreshGuardState } from '../features/guard/refresh-state.ts';
export { sessionBrief } from '../adapters/claude-code/session-brief.ts';
export { typedCommand } from '../adapters/claude-code/typed-command.ts';
export { stop } from '../adapters/claude-code/stop.ts';

wireAll();
