// How a message spells one of our commands.
import type { Host } from './host.ts';

let spell: Host['spell'] | undefined;

/** `wire` calls this, so that the core knows no other port. */
export function spellWith(given: Host['spell']): void {
  spell = given;
}

/** One of our commands, as a person types it in the host. */
export function slash(command: string): string {
  if (!spell) throw new Error('No host is wired in this entry point.');
  return spell(command);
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
