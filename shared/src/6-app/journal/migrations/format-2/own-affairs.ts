import { eachRecord } from '../rewrites';

interface OldEvent {
  kind: string;
  text?: string;
  reason?: string;
}

const BATTERING = /^batters the enemy’s Defense down to (\d+)$/;
const EVIDENT = /^(loses its commander, |loses a siege engine$|goes from \d+ hp to \d+$)/;

/** Marks the events in a battle's log that the players are told of, which were known only by their words. */
export const markOwnAffairs = eachRecord(['phase'], (phase) => ({
  ...phase,
  events: (phase.events as OldEvent[]).map(marked),
}));

function marked(event: OldEvent): object {
  const { kind, text = '', reason } = event;
  if (kind === 'check' && reason === 'a second try') return { ...event, retry: true };
  if (kind === 'ruling' && EVIDENT.test(text)) return { ...event, evident: true };
  const defense = kind === 'effect' && BATTERING.exec(text)?.[1];
  return defense ? { ...event, defense: Number(defense) } : event;
}
