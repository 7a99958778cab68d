import { z } from 'zod';
import { bp } from '../../../1-core/text/format';
import { whole } from '../../../1-core/values/fields';
import { idOf } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import { buildingKeySchema } from '../../../2-rules/catalogue/building-effects';
import type { Draft } from '../../campaign/draft';
import { inWordsOf } from '../../campaign/rule-set';
import { groundOf } from '../../map/chunks';
import { BUILT_BY_THE_SIDE, type Building, countOf, DISTRICT_SIDES } from '../../realm/buildings';
import { MOST_ALIKE, type Place } from '../../realm/records';
import { limitCautions, spendAllowance } from '../allowances';
import { times } from '../contribution';
import { plotAt, storePlot } from '../land/plot';
import { pay } from '../payments';
import type { Sheet } from '../sheet';
import { ruleFigure } from '../tables';
import { tell } from '../turn-log';
import { anarchyCautions, changeUnrest } from '../unrest';
import { patchSettlement, settlementAt, townOf } from './holdings';
import { requirementCautions } from './requirements';
import { countBuilding, quoteFor, raise, setStanding } from './works';

export const whichBuilding = z.object({ place: idOf('place'), building: buildingKeySchema });
export const worksSchema = whichBuilding.extend({ count: whole(1, MOST_ALIKE).default(1) });
export const fundField = idOf('fund').optional();

export const buildOrderSchema = worksSchema.extend({
  /** Enters a building that already stands, or one that magic has raised. */
  free: z.boolean().default(false),
  /** The rest is for a governed polity. This is the cleared building on whose lots it goes. */
  over: buildingKeySchema.optional(),
  /** A Ruin in the hex is the basis of the building, or is salvaged for it. */
  ruin: z.enum(['basis', 'salvage']).optional(),
  magic: z.boolean().default(false),
  fund: fundField,
});
type Order = z.output<typeof buildOrderSchema>;

export function buildAtListPrice(
  war: Draft,
  place: Place,
  building: Building,
  { count, free, fund }: Order,
  districts: number,
): void {
  const total = countOf(place, building.id) + count;
  setStanding(war, place.id, building, total);
  const sides = DISTRICT_SIDES * districts;
  if (BUILT_BY_THE_SIDE.includes(building.id) && total > sides) {
    war.caution(
      [`A settlement has ${sides} sides, and this gives ${place.name} ${total} of ${building.name}.`],
      [place.polity],
    );
  }
  const price = free ? 0 : building.price * count;
  if (price === 0) return;
  const payer =
    place.polity ?? refuse(inWordsOf(war, `No {polity} holds ${place.name} to pay for it. Enter it as already built`));
  const label = `${times(building.name, count)} at ${place.name}`;
  war.chronicle(
    'realm',
    `${war.get(payer).name} builds ${label}${pay(war, payer, { category: 'building', label, price, fund })}.`,
    [payer],
  );
}

export function buildByTheRules(
  war: Draft,
  sheet: Sheet,
  building: Building,
  { place, count, over, ruin, magic, fund }: Order,
): void {
  const { polity } = sheet.government;
  const before = townOf(war, war.get(place));
  const prices: number[] = [];
  let unrest = 0;
  let limited = false;
  for (let built = 0; built < count; built++) {
    const room = built === 0 || settlementAt(war, place).cleared.some(({ key }) => key === over);
    const { price, spent } = quoteFor(war, place, building, room ? over : undefined);
    prices.push(price.value);
    patchSettlement(war, place, spent);
    unrest += raise(war, place, building);
    limited = countBuilding(war, polity, place, building) || limited;
  }
  const ruinCautions = ruin ? useUpRuin(war, before.place) : [];
  const spellsSpent = magic && spendAllowance(war, polity, 'magic') > 1;
  war.caution(
    [
      ...anarchyCautions(war, sheet, unrest),
      ...requirementCautions(war, before, townOf(war, war.get(place)), building),
      ...(limited ? limitCautions(war, sheet, 'buildings') : []),
      ...ruinCautions,
      ...(spellsSpent ? [`Magic saves ${bp(ruleFigure(war, 'magicSaving'))} only once in a turn.`] : []),
    ],
    [polity],
  );

  // A Ruin and magic each help with one building, which is the first.
  const [first = 0, ...rest] = prices;
  const salvage = ruin === 'salvage' ? war.dice.roll(1, 4, `${sheet.name}: BP salvaged from the Ruin`) : 0;
  const saved = (ruin === 'basis' ? Math.ceil(first / 2) : salvage) + (magic ? ruleFigure(war, 'magicSaving') : 0);
  const price = rest.reduce((sum, each) => sum + each, Math.max(0, first - saved));
  const label = `${times(building.name, count)} at ${before.place.name}`;
  const paid = pay(war, polity, { category: 'building', label, price, fund });
  tell(
    war,
    polity,
    'edicts',
    `${sheet.name} builds ${label}${paid}.`,
    changeUnrest(war, polity, unrest, building.name),
  );
}

/** A Ruin helps with one building only. Off the map, the GM keeps count of them. Gives a caution if there is none. */
function useUpRuin(war: Draft, { name, hex }: Place): string[] {
  if (hex === undefined || !groundOf(war)) return [];
  const plot = plotAt(war, hex);
  if (!plot.features.includes('ruin')) return [`There is no Ruin at ${name}.`];
  storePlot(war, hex, { ...plot, features: plot.features.filter((each) => each !== 'ruin') });
  return [];
}
