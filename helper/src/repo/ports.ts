import type { Mirror } from '../core/ports/handoff.ts';
import type { Host, HostProgram } from '../core/ports/host.ts';
import type { Tracker } from '../core/ports/tracker.ts';
import type { Checks, Item } from '../core/process/snapshot.ts';
import type { Workspace } from '../core/process/workspace.ts';

/** What the application hands to the features when it starts. Each entry point wires only the parts that it uses. */
export interface Ports {
  host: Host;
  hostProgram: HostProgram;
  tracker: Tracker;
  mirror: Mirror;
  /** The features' checks, by the names that the graphs give them. */
  checks: Checks;
  /** Writes the ticket that every item has in its own folder. */
  writeLocalTicket: (workspace: Workspace, item: Item) => void;
}

const wired: Partial<Ports> = {};

/** A port may be a getter, which is then asked at each use. */
export function wire(ports: Partial<Ports>): void {
  Object.defineProperties(wired, Object.getOwnPropertyDescriptors(ports));
}

export function port<Name extends keyof Ports>(name: Name): Ports[Name] {
  const found = wired[name];
  if (!found) throw new Error(`The port ${name} is not wired in this entry point.`);
  return found as Ports[Name];
}

/** One of our commands, as a person types it in the host. */
export function slash(command: string): string {
  return port('host').spell(command);
}
