import { wireHost } from './hosts.ts';

// The part of the hook that parses shell commands. `hook.ts` loads it only for a command that may concern an item.
export { guardShell, guardTool } from '../features/guard/guard-shell.ts';

wireHost();
