import type { Finding } from '../documents/finding.ts';
import type { Node } from '../process/graph.ts';
import type { Item } from '../process/item.ts';
import type { Workspace } from '../process/workspace.ts';
import type { Mirror } from './handoff.ts';
import type { Host, HostProgram } from './host.ts';
import type { Tracker } from './tracker.ts';

/** What the application hands to the features when it starts. Each entry point wires only the parts that it uses. */
export interface Ports {
  host: Host;
  hostProgram: HostProgram;
  tracker: Tracker;
  mirror: Mirror;
  /** Writes the ticket that every item has in its own folder. */
  writeLocalTicket: (workspace: Workspace, item: Item) => void;
  /** The features' checks, by the names that the graphs give them. */
  checks: Record<string, (item: Item, node: Node) => Finding[]>;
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

/** An item, or its part in another repository. It has no id where none is active, or the active one cannot be read. */
export interface Addressee {
  id?: string;
  outer?: { repository: string };
}

/** The decisions that a part in another repository takes for itself. The others are about the whole item. */
const ON_PARTS = ['select', 'approve', 'request-changes', 'waive'];

/** What follows a command's name, so that it reaches this item whichever one is active when it is typed. */
export function addressOf({ id, outer }: Addressee, command: string): string[] {
  return [...(id ? [id] : []), ...(outer && ON_PARTS.includes(command) ? ['--repository', outer.repository] : [])];
}

/** A command about one item, as a person types it in the host. */
export function slashFor(item: Addressee, command: string): string {
  return [slash(command), ...addressOf(item, command)].join(' ');
}
