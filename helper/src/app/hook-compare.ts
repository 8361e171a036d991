import { wireHost } from './hosts.ts';

// The part of the hook that asks git what a command changed. It parses no document.
export { afterCommand, beforeCommand } from '../features/guard/after-command.ts';

wireHost();
