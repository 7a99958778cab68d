import { z } from 'zod';
import { listed, plain } from '../../1-core/text/format';
import { sameName } from '../../1-core/text/names';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { inWordsOf } from '../campaign/rule-set';
import { governmentOf } from '../government/records';
import { TYPED_SCORES } from '../government/switching';
import { ATTRIBUTE_NAMES } from '../polity/checks';
import { type Polity, politySchema } from '../polity/records';
import { requireInWar } from '../polity/standing';
import { enterWar, foundingSchema, requireFreePolityName } from './founding';
import { leaderActions } from './leaders';
import { recallPolity, retirePolity } from './retirement';

const SCORE_NAMES = { ...ATTRIBUTE_NAMES, unrest: 'Unrest', controlDc: 'Control DC' };
const polityField = { polity: idOf('polity') };

export const polityActions = {
  ...leaderActions,

  'polity.found': action(foundingSchema, (war, founding) => {
    const { id, name } = enterWar(war, founding);
    return { label: `Found ${name}`, value: id };
  }),

  'polity.edit': action(
    politySchema
      .pick({
        name: true,
        colour: true,
        players: true,
        economy: true,
        loyalty: true,
        stability: true,
        unrest: true,
        controlDc: true,
        allies: true,
      })
      .partial()
      .extend(polityField),
    (war, { polity: id, allies, ...fields }) => {
      const before = war.get(id);
      if (fields.name && !sameName(fields.name, before.name)) requireFreePolityName(war, fields.name);
      const derived = TYPED_SCORES.find((score) => (fields[score] ?? before[score]) !== before[score]);
      if (derived && governmentOf(war, id))
        refuse(`${before.name} is governed. Add a term to its sheet instead`, derived);
      const after = war.patch(id, fields);
      chronicleScores(war, before, after);
      if (allies) setAllies(war, after, allies);
      return `Edit ${after.name}`;
    },
  ),

  'polity.retire': retirePolity,
  'polity.recall': recallPolity,

  'polity.setIncome': action(
    politySchema.pick({ recurring: true, tributes: true, taxes: true, taxDivisor: true }).partial().extend(polityField),
    (war, { polity: id, ...fields }) => {
      requireInWar(war, id);
      if (fields.taxes && governmentOf(war, id))
        refuse(inWordsOf(war, 'A governed {polity} collects its taxes in its turn'), 'taxes');
      fields.tributes?.forEach(({ to }, row) => {
        if (to === id) refuse(inWordsOf(war, 'Choose another {polity} to receive it'), `tributes.${row}.to`);
        requireInWar(war, to, `tributes.${row}.to`);
      });
      return `Change the weekly income of ${war.patch(id, fields).name}`;
    },
  ),

  'polity.setPayOrder': action(z.object({ ...polityField, units: z.array(idOf('unit')) }), (war, { polity, units }) => {
    const { name } = war.get(polity);
    const stranger = units.map((id) => war.get(id)).find((unit) => unit.polity !== polity);
    if (stranger) refuse(`${stranger.name} is not in the pay of ${name}`, 'units');
    war.patch(polity, { payOrder: [...new Set(units)] });
    return `Change the pay order of ${name}`;
  }),
};

function chronicleScores(war: Draft, before: Polity, after: Polity): void {
  const changes = (Object.keys(SCORE_NAMES) as (keyof typeof SCORE_NAMES)[])
    .filter((score) => before[score] !== after[score])
    .map((score) => `${SCORE_NAMES[score]} from ${plain(before[score])} to ${plain(after[score])}`);
  if (changes.length > 0) war.chronicle('realm', `${after.name} goes ${listed(changes)}.`, [after.id]);
}

/** An alliance binds both polities, so both records name it. */
function setAllies(war: Draft, polity: Polity, allies: Id<'polity'>[]): void {
  if (allies.includes(polity.id)) refuse(inWordsOf(war, 'A {polity} cannot be its own ally'), 'allies');
  for (const other of [...new Set([...polity.allies, ...allies])].map((id) => war.get(id))) {
    const allied = allies.includes(other.id);
    if (allied === polity.allies.includes(other.id)) continue;
    if (allied) for (const { id } of [polity, other]) requireInWar(war, id, 'allies');
    const rest = other.allies.filter((id) => id !== polity.id);
    war.patch(other.id, { allies: allied ? [...rest, polity.id] : rest });
    const news = allied ? 'become allies' : 'end their alliance';
    war.chronicle('realm', `${polity.name} and ${other.name} ${news}.`, [polity.id, other.id]);
  }
  war.patch(polity.id, { allies: [...new Set(allies)] });
}
