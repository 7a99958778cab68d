import { z } from 'zod';
import { type Hex, hexField, hexName } from '../../../1-core/hexes/hex';
import { defined } from '../../../1-core/values/defined';
import { MAX_BP, nameField, noteField, whole } from '../../../1-core/values/fields';
import { type Id, idOf } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import type { BuildingKey } from '../../../2-rules/catalogue/building-effects';
import { action } from '../../campaign/action';
import type { Draft } from '../../campaign/draft';
import type { War } from '../../campaign/war';
import { groundOf } from '../../map/chunks';
import { listedBuilding } from '../../realm/buildings';
import { addPlace } from '../../realm/place-actions';
import { cellsOf } from '../../rule-tables/table';
import { adjust } from '../adjustments';
import { limitCautions, spendAllowance } from '../allowances';
import { check, rulerCautions } from '../checks';
import { addCounts, type Improvement, LAND_TERRAINS } from '../land/counts';
import { mappedPlot, type Plot, plotSchema, storePlot } from '../land/plot';
import { unrestFromSeverance } from '../land/splitting';
import { pay } from '../payments';
import { settlementSchema } from '../records';
import { requireSheet, type Sheet } from '../sheet';
import { ruleFigure, TERRAIN_COSTS } from '../tables';
import { tell } from '../turn-log';
import { anarchyCautions, changeUnrest } from '../unrest';
import { holderSheet } from './holder';
import { patchSettlement, settlementAt, townOf } from './holdings';
import { addressOf, isSameSlot, itemInWords, type SlotAddress, setItem, slotAddressSchema, slotName } from './items';
import { siteReadyOn, whyUnprepared } from './preparation';
import { type Slot, slotsOf } from './town-sheet';
import { setStanding } from './works';

const ofPlace = z.object({ place: idOf('place') });
const ofSlot = ofPlace.extend({ slot: slotAddressSchema });
const fundField = idOf('fund').optional();
const CAPITAL_DIE = 6;

/** What a hex's defenses become when a settlement is founded in it. */
const BECOMES: Partial<Record<Improvement, BuildingKey[]>> = {
  fort: ['barracks', 'stable'],
  watchtower: ['watchtower'],
};

export const settlementActions = {
  /** In a hex of the map, or else in one like `plot`. */
  'settlement.found': action(
    z.object({
      polity: idOf('polity'),
      name: nameField,
      hex: hexField.optional(),
      plot: plotSchema.prefault({}),
      fund: fundField,
    }),
    (war, { polity, name, hex, fund, ...input }) => {
      const sheet = requireSheet(war, polity);
      if (hex === undefined && sheet.territory.hexes.length > 0) refuse('Choose its hex on the map', 'hex');
      const plot = hex === undefined ? input.plot : mappedPlot(war, hex);
      const there = war.all('place').find((place) => hex !== undefined && place.hex === hex);
      if (there) refuse(`${there.name} is already in that hex`, 'hex');
      const { id } = addPlace(war, name, polity);
      if (hex !== undefined) war.patch(id, { hex });
      const readyOn = siteReadyOn(war, polity, plot.terrain);
      patchSettlement(war, id, {
        ...(readyOn && { readyOn }),
        water: hex === undefined && (plot.river || plot.coast),
        capitalOf: sheet.holdings.capital ? null : polity,
      });
      absorbDefenses(war, sheet, id, plot, hex);
      const price = cellsOf(war, TERRAIN_COSTS, plot.terrain).preparation;
      const paid = pay(war, polity, { category: 'land', label: `Site of ${name}`, price, fund });
      spendAllowance(war, polity, 'settlements');
      war.caution(
        [
          ...anarchyCautions(war, sheet),
          ...siteCautions(sheet, plot, hex),
          ...limitCautions(war, sheet, 'settlements'),
        ],
        [polity],
      );
      tell(war, polity, 'edicts', `${sheet.name} founds ${name}${paid}.`, whyUnprepared(war, townOf(war, war.get(id))));
      return { label: `Found ${name}`, value: id };
    },
  ),

  /** Enters a settlement as it already is, with no price and no rule. */
  'settlement.edit': action(
    settlementSchema.pick({ districts: true, water: true, creatureCr: true }).partial().extend(ofPlace.shape),
    (war, { place, ...fields }) => {
      const { name } = war.get(place);
      patchSettlement(war, place, defined(fields));
      return `Edit ${name}`;
    },
  ),

  /** The GM's word that a site needs no more work. */
  'settlement.finishSite': action(ofPlace, (war, { place }) => {
    const town = townOf(war, war.get(place));
    const { name, polity } = town.place;
    if (!whyUnprepared(war, town)) refuse(`The site of ${name} is ready`);
    patchSettlement(war, place, { readyOn: war.day });
    war.chronicle('ruling', `The site of ${name} is ready ahead of its time.`, [polity]);
    return `Finish the site of ${name}`;
  }),

  /** `terrain` is for a settlement that is not on a map. */
  'settlement.addDistrict': action(
    ofPlace.extend({ terrain: z.enum(LAND_TERRAINS).default('plains'), fund: fundField }),
    (war, input) => {
      const place = war.get(input.place);
      const sheet = holderSheet(war, place);
      const { polity } = sheet.government;
      const { terrain } = place.hex !== undefined && groundOf(war) ? mappedPlot(war, place.hex) : input;
      const price = cellsOf(war, TERRAIN_COSTS, terrain).preparation;
      const paid = pay(war, polity, { category: 'land', label: `District of ${place.name}`, price, fund: input.fund });
      war.caution([...anarchyCautions(war, sheet), ...rulerCautions(sheet, 'add districts')], [polity]);
      patchSettlement(war, place.id, { districts: settlementAt(war, place.id).districts + 1 });
      tell(war, polity, 'edicts', `${sheet.name} adds a district to ${place.name}${paid}.`);
      return `Add a district to ${place.name}`;
    },
  ),

  /** `free` only enters which it is. */
  'settlement.makeCapital': action(ofPlace.extend({ free: z.boolean().default(false) }), (war, input) => {
    const place = war.get(input.place);
    const sheet = holderSheet(war, place);
    const { polity } = sheet.government;
    if (sheet.holdings.capital?.id === place.id) refuse(`${place.name} is already the capital`);
    for (const { id, capitalOf } of war.all('settlement')) if (capitalOf === polity) war.patch(id, { capitalOf: null });
    patchSettlement(war, place.id, { capitalOf: polity });
    if (!input.free) {
      war.caution(anarchyCautions(war, sheet, CAPITAL_DIE), [polity]);
      const { passed, sum } = check(war, polity, 'stability', 'to move the capital');
      const unrest = passed ? 1 : war.dice.roll(1, CAPITAL_DIE, `${sheet.name}: Unrest at the move`);
      tell(
        war,
        polity,
        'edicts',
        `${sheet.name} moves its capital to ${place.name} (${sum}).`,
        changeUnrest(war, polity, unrest, 'Moving the capital'),
      );
    }
    return `Make ${place.name} the capital`;
  }),

  /** Writes what is in a slot. Null empties it, as when a character buys the item. */
  'settlement.setItem': action(ofSlot.extend({ text: noteField.trim().nullable() }), (war, { place, slot, text }) => {
    const name = slotName(slotAt(war, place, slot));
    setItem(war, place, slot, text);
    return `${text === null ? 'Empty' : 'Fill'} a slot at ${war.get(place).name} (${name})`;
  }),

  /** An Economy check finds a buyer. Each after a turn's first lowers Economy by 1. */
  'settlement.sellOffItem': action(ofSlot, (war, { place, slot }) => {
    const sheet = holderSheet(war, war.get(place));
    const { polity } = sheet.government;
    const item = itemAt(war, place, slot);
    war.caution(anarchyCautions(war, sheet), [polity]);
    const remoteness = unrestFromSeverance(war, polity, war.get(place).hex);
    const again = spendAllowance(war, polity, 'sellOffs') > 1;
    const { passed, sum } = check(war, polity, 'economy', 'to find a buyer', -remoteness);
    if (passed) setItem(war, place, slot, null);
    if (again) adjust(war, { polity, name: 'Meddling in the markets', origin: 'rules', amounts: { economy: -1 } });
    tell(
      war,
      polity,
      'income',
      `${sheet.name} finds ${passed ? 'a' : 'no'} buyer for ${item} (${sum}).`,
      again && 'Economy falls by 1.',
    );
    return `Seek a buyer at ${war.get(place).name}`;
  }),

  /** With BP. If it is for a leader's own use, that is a withdrawal. */
  'settlement.buyItem': action(
    ofSlot.extend({ gp: whole(1, MAX_BP), personal: z.boolean().default(false) }),
    (war, { place, slot, gp, personal }) => {
      const sheet = holderSheet(war, war.get(place));
      const { polity } = sheet.government;
      const item = itemAt(war, place, slot);
      const price = Math.ceil(gp / Math.max(1, ruleFigure(war, 'withdrawalGp')));
      const paid = pay(war, polity, { category: 'expense', label: `Magic item from ${war.get(place).name}`, price });
      const unrest = personal ? price : 0;
      war.caution(anarchyCautions(war, sheet, unrest), [polity]);
      setItem(war, place, slot, null);
      tell(
        war,
        polity,
        'income',
        `${sheet.name} buys ${item}${paid}.`,
        changeUnrest(war, polity, unrest, 'Withdrawals'),
      );
      return `Buy an item at ${war.get(place).name}`;
    },
  ),
};

function siteCautions({ name, territory, holdings }: Sheet, { terrain }: Plot, hex: Hex | undefined): string[] {
  return [
    terrain === 'water' && 'A settlement needs land.',
    hex !== undefined && !territory.hexes.includes(hex) && `${name} has not claimed hex ${hexName(hex)}.`,
    hex === undefined &&
      holdings.towns.length >= territory.counts.claimed &&
      `${name} has no claimed hex left for a settlement.`,
  ].filter((caution) => caution !== false);
}

function absorbDefenses(war: Draft, { government }: Sheet, place: Id<'place'>, plot: Plot, hex: Hex | undefined): void {
  const absorbed = plot.improvements.filter((each) => BECOMES[each]);
  if (absorbed.length === 0) return;
  for (const key of absorbed.flatMap((each) => BECOMES[each] ?? []))
    setStanding(war, place, listedBuilding(war, key), 1);
  if (hex !== undefined)
    storePlot(war, hex, { ...plot, improvements: plot.improvements.filter((each) => !BECOMES[each]) });
  else
    war.patch(government.id, {
      land: addCounts(government.land, Object.fromEntries(absorbed.map((each) => [each, 1])), -1),
    });
}

function slotAt(war: War, place: Id<'place'>, address: SlotAddress): Slot {
  const slot = slotsOf(townOf(war, war.get(place))).find((each) => isSameSlot(addressOf(each), address));
  return slot ?? refuse(`${war.get(place).name} has no such slot`, 'slot');
}

/** In words that do not repeat what the GM wrote, which may be long. */
function itemAt(war: War, place: Id<'place'>, address: SlotAddress): string {
  const slot = slotAt(war, place, address);
  if (slot.item === null) refuse('That slot is empty', 'slot');
  return `a ${itemInWords(slot)} in ${war.get(place).name}`;
}
