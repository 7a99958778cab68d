import { bp, counted } from '../../1-core/text/format';
import { asSentence } from '../../1-core/text/sentences';
import { MAX_NOTE_LENGTH } from '../../1-core/values/fields';
import type { Id } from '../../1-core/values/ids';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { someOf } from '../forces/labels';
import { spotName } from '../realm/spots';
import { type AgendaEntry, type DeedKind, spotOfDeed } from './records';

export const DEED_NAMES: Record<DeedKind, string> = {
  reminder: 'A reminder',
  march: 'A march sets out',
  troops: 'Troops arrive',
  payment: 'A payment',
  alliance: 'An alliance is made or broken',
  revealUnits: 'Troops are revealed',
  revealLand: 'Land is revealed',
};

/** An entry in one line, with no full stop. For the GM alone. */
export function agendaTitle(war: War, { deed, note, lost }: Omit<AgendaEntry, 'id'>): string {
  const spot = spotOfDeed(deed);
  const where = lost ?? (spot && spotName(war, spot));
  const name = (polity: Id<'polity'>): string => war.get(polity).name;
  const units =
    'units' in deed
      ? someOf(
          war,
          deed.units.map((id) => war.get(id)),
        )
      : '';
  switch (deed.kind) {
    case 'reminder':
      return note.split('\n', 1).join().replace(/\.$/, '');
    case 'march':
      return `March of ${units} to ${typeof deed.to === 'object' ? deed.to.name : where}`;
    case 'troops': {
      const who =
        deed.count > 1 ? `${counted(deed.count, inWordsOf(war, '{unit}'))} of ${deed.troops.name}` : deed.troops.name;
      return `${deed.hidden ? 'Hidden arrival' : 'Arrival'} of ${who}${where ? ` at ${where}` : ''}${deed.polity ? `, for ${name(deed.polity)}` : ''}`;
    }
    case 'payment':
      return `${deed.label}: ${bp(deed.amount)}${deed.payer ? ` from ${name(deed.payer)}` : ''}${deed.payee ? ` to ${name(deed.payee)}` : ''}`;
    case 'alliance':
      return `${name(deed.polity)} and ${name(deed.other)} ${deed.allied ? 'become allies' : 'end their alliance'}`;
    case 'revealUnits':
      return `The players ${deed.revealed === 'seen' ? 'see' : 'scout'} ${units}`;
    case 'revealLand':
      return `The players learn the land ${deed.radius > 0 ? `within ${counted(deed.radius, 'hex', 'hexes')} of` : 'at'} ${where}`;
  }
}

/** Follows an entry's news with the part of the GM's note that its title leaves out, since the entry will not last. */
export function withNote(news: string, { deed, note }: Pick<AgendaEntry, 'deed' | 'note'>): string {
  const isReminder = deed.kind === 'reminder';
  const lines = note.split('\n').slice(isReminder ? 1 : 0);
  const sentences = lines.flatMap((line) => (line.trim() ? asSentence(line.trim()) : []));
  const lead = sentences.length > 0 && !isReminder ? ['Your note:'] : [];
  return [asSentence(news), ...lead, ...sentences].join(' ').slice(0, MAX_NOTE_LENGTH);
}
