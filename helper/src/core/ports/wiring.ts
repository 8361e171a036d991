import type { Item } from '../process/item.ts';
import type { Workspace } from '../process/workspace.ts';
import type { Mirror } from './handoff.ts';
import type { Host, HostProgram } from './host.ts';
import { spellWith } from './spelling.ts';
import type { Tracker } from './tracker.ts';

/** What the application hands to the features when it starts. Each entry point wires only the parts that it uses. */
export interface Ports {
  host: Host;
  hostProgram: HostProgram;
  tracker: Tracker;
  mirror: Mirror;
  /** Writes the ticket that every item has in its own folder. */
  writeLocalTicket: (workspace: Workspace, item: Item) => void;
}

const wired: Partial<Ports> = {};

/** A port may be a getter, which is then asked at each use. */
export function wire(ports: Partial<Ports>): void {
  Object.defineProperties(wired, Object.getOwnPropertyDescriptors(ports));
  spellWith((command) => port('host').spell(command));
}

export function port<Name extends keyof Ports>(name: Name): Ports[Name] {
  const found = wired[name];
  if (!found) throw new Error(`The port ${name} is not wired in this entry point.`);
  return found as Ports[Name];
}
