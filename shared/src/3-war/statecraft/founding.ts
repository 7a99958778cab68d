import { z } from 'zod';
import { sameName } from '../../1-core/text/names';
import { bpField } from '../../1-core/values/fields';
import { refuse } from '../../1-core/values/result';
import type { Draft } from '../campaign/draft';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { POLITY_COLOURS, type Polity, type PolityColour, politySchema } from '../polity/records';
import { post } from '../treasury/post';

const MAX_POLITIES = 100;

const { shape } = politySchema;

export const foundingSchema = z.object({
  name: shape.name,
  treasury: bpField,
  income: bpField.default(0),
  colour: shape.colour.optional(),
  players: shape.players.default(false),
  economy: shape.economy.default(10),
  loyalty: shape.loyalty.default(10),
  stability: shape.stability.default(10),
  unrest: shape.unrest.default(0),
  controlDc: shape.controlDc.default(20),
});
type Founding = z.output<typeof foundingSchema>;

export function freeColour(war: War): PolityColour {
  const taken = war.all('polity').map((polity) => polity.colour);
  return POLITY_COLOURS.find((each) => !taken.includes(each)) ?? 'slate';
}

/** A retired polity keeps its name, since history speaks of it. */
export function requireFreePolityName(war: War, name: string): void {
  const namesake = war.all('polity').find((each) => sameName(each.name, name));
  if (!namesake) return;
  refuse(
    inWordsOf(war, `There is already a {polity} named ${namesake.name}${namesake.retired ? ', out of the war' : ''}`),
    'name',
  );
}

/** Founds a polity in a war that is under way. */
export function enterWar(war: Draft, founding: Founding): Polity {
  if (war.all('polity').length >= MAX_POLITIES)
    refuse(inWordsOf(war, `A campaign holds at most ${MAX_POLITIES} {polities}`));
  const polity = foundPolity(war, founding);
  war.chronicle('realm', `${polity.name} enters the war.`, [polity.id], 'routine');
  return polity;
}

export function foundPolity(war: Draft, { treasury, income, colour, ...rest }: Founding): Polity {
  requireFreePolityName(war, rest.name);
  const { id } = war.add('polity', {
    ...rest,
    colour: colour ?? freeColour(war),
    treasury: 0,
    recurring: income > 0 ? [{ label: 'Weekly income', amount: income }] : [],
    tributes: [],
    taxes: false,
    taxDivisor: 3,
    payOrder: [],
    allies: [],
    retired: false,
  });
  post(war, id, [{ category: 'opening', label: 'Opening treasury', amount: treasury }]);
  return war.get(id);
}
