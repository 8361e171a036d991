export { reconcile, render } from './reconcile.ts';
export { showBrief, step } from './step.ts';
export { actionText, decisionText, openedText } from './text.ts';
export { openTicket, publishTicket, type TicketAccess } from './ticket.ts';
