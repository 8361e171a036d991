// How a message spells one of our commands.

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
export function slashFor(item: Addressee & { slash: (command: string) => string }, command: string): string {
  return [item.slash(command), ...addressOf(item, command)].join(' ');
}
