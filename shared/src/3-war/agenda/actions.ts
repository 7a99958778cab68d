import { z } from 'zod';
import { dayField } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { checkedTroops } from '../army/checked';
import { dateOf } from '../calendar/dates';
import { action } from '../campaign/action';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { givenSpot } from '../realm/spots';
import { fulfil, isDue } from './carry-out';
import { agendaEntrySchema, type Deed } from './records';
import { agendaTitle } from './wording';

const { deed, note, stops } = agendaEntrySchema.shape;
/** It may be negative, so that any day in the past is refused for being that. */
const day = z.int('Enter a whole number of days').max(dayField.maxValue ?? 0, 'That is too far off');
const oneEntry = z.object({ entry: idOf('agendaEntry') });

export const agendaActions = {
  /**
   * Adds an entry, or rewrites the one named. What cannot be done today may be possible on its day, so it is accepted.
   * One whose day has come is carried out at once.
   */
  'agenda.save': action(
    oneEntry.partial().extend({ day, deed, note: note.trim().default(''), stops: stops.default(true) }),
    (war, { entry: id, ...fields }) => {
      if (fields.day < war.day && fields.day !== (id && war.get(id).day)) {
        refuse(`That day has passed. Today is ${dateOf(war.settings.calendar, war.day)}`, 'day');
      }
      const isReminder = fields.deed.kind === 'reminder';
      if (isReminder && !fields.note) refuse('Say what to be reminded of', 'note');
      const entry = {
        ...fields,
        deed: checkedDeed(war, fields.deed),
        id: id ? war.get(id).id : war.newId('agendaEntry'),
      };
      const title = agendaTitle(war, war.put(entry));
      if (isReminder || !isDue(war, entry)) return { label: `${id ? 'Change' : 'Add to'} the agenda`, value: entry.id };
      fulfil(war, entry);
      return { label: title, value: entry.id };
    },
  ),

  /** Early or late. The GM is there to overrule its cautions. */
  'agenda.doNow': action(oneEntry, (war, input) => {
    const entry = war.get(input.entry);
    if (entry.deed.kind === 'reminder') {
      war.remove(entry.id);
      return 'Tick off a reminder';
    }
    fulfil(war, entry);
    return agendaTitle(war, entry);
  }),

  'agenda.drop': action(oneEntry, (war, { entry }) => {
    war.remove(war.get(entry).id);
    return 'Drop an entry from the agenda';
  }),
};

/** Refuses what could be done on no day. */
function checkedDeed(war: War, deed: Deed): Deed {
  switch (deed.kind) {
    case 'march':
      return typeof deed.to === 'object' ? deed : { ...deed, to: givenSpot(war, deed.to, 'deed.to') };
    case 'troops':
      return { ...deed, troops: checkedTroops(war, deed.troops), at: deed.at && givenSpot(war, deed.at, 'deed.at') };
    case 'payment':
      if (deed.payer !== deed.payee) return deed;
      return refuse(inWordsOf(war, `Choose ${deed.payer ? 'another' : 'a'} {polity} to receive it`), 'deed.payee');
    case 'alliance':
      return deed.polity === deed.other ? refuse(inWordsOf(war, 'Choose another {polity}'), 'deed.other') : deed;
    case 'revealLand':
      return { ...deed, at: givenSpot(war, deed.at, 'deed.at') };
    default:
      return deed;
  }
}
