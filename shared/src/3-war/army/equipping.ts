import { z } from 'zod';
import { bp, counted, plain } from '../../1-core/text/format';
import type { EntryId } from '../../1-core/values/entry-ids';
import { entryIdField } from '../../1-core/values/entry-ids';
import { whole } from '../../1-core/values/fields';
import { type Id, idOf, kindOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { entryName } from '../../2-rules/catalogue/names';
import { checkResource, writePick } from '../../2-rules/catalogue/picks';
import { resourcePrice } from '../../2-rules/catalogue/prices';
import type { ResourcePick } from '../../2-rules/model/troops';
import { resourcePickSchema } from '../../2-rules/model/troops';
import { menIn } from '../../2-rules/troops/head-count';
import { action } from '../campaign/action';
import type { Subject } from '../campaign/chronicle';
import type { Draft } from '../campaign/draft';
import { inWordsOf, ruleSetOf } from '../campaign/rule-set';
import { labelOf, labelsOrCount } from '../forces/labels';
import { namesOrCount, subjectsOf, unitsField, unitsToChange, unitToChange } from '../forces/selection';
import { moraleAfter } from '../forces/unit';
import { requireInWar } from '../polity/standing';
import { charge } from './charge';
import {
  divideResource,
  equip,
  fitnessCautions,
  gearInWords,
  type Holder,
  isCounted,
  putInStores,
  resourceOf,
  saleValue,
  sell,
  supplyCautions,
  takenFrom,
} from './gear';
import { sharesOf } from './shares';

/** A unit's resource by its id, or a lot in the stores. `count` takes only some of its engines. */
const sourceSchema = z.object({
  from: z.union([idOf('unit'), idOf('gear')]),
  key: entryIdField.optional(),
  count: whole(1, 999).optional(),
});
type Source = z.infer<typeof sourceSchema>;

interface Taken extends Holder {
  pick: ResourcePick;
  /** Where it came from, for the chronicle. */
  origin: string;
  about: (Subject | null)[];
}

export const buyResource = action(
  z.object({
    units: unitsField,
    resource: resourcePickSchema.omit({ paid: true, men: true }),
    paid: z.boolean().default(true),
  }),
  (war, { units: ids, resource: wanted, paid }) => {
    const units = unitsToChange(war, ids);
    const pick = checkResource(ruleSetOf(war), wanted, 'resource');
    const resource = resourceOf(ruleSetOf(war), pick);
    const bills = units.map((unit) => ({
      unit,
      price: paid && unit.polity ? resourcePrice(resource, pick, unit.size) : 0,
    }));
    for (const { unit, price } of bills) {
      equip(war, unit.id, { ...pick, paid: price });
      const terms = price > 0 ? `for ${bp(price)}` : 'at no cost';
      war.chronicle('army', `${unit.name} is equipped with ${writePick(pick)} ${terms}.`, subjectsOf([unit]));
    }
    charge(
      war,
      bills.map(({ unit, price }) => ({
        unit,
        price,
        category: 'resources',
        label: `${writePick(pick)} for ${unit.name}`,
      })),
    );
    const supply = new Set(paid ? units.flatMap(({ polity }) => supplyCautions(war, polity, resource)) : []);
    war.caution([...supply, ...fitnessCautions(war, units, () => [resource])], subjectsOf(units));
    return `${paid ? 'Buy' : 'Grant'} ${resource.name} for ${labelsOrCount(war, units)}`;
  },
);

/** Transfers, divides or issues gear. */
export const giveGear = action(sourceSchema.extend({ to: unitsField }), (war, { to, ...source }) => {
  if (to.some((id) => id === source.from)) refuse(inWordsOf(war, '{A unit} cannot give gear to itself'), 'to');
  const units = unitsToChange(war, to);
  const taken = take(war, source);
  const { pick, origin } = taken;
  const shares = divideResource(
    pick,
    isCounted(pick) ? piecesFor(pick, units.length) : units.map((unit) => menIn([unit])),
  );
  for (const [place, unit] of units.entries()) equip(war, unit.id, shares[place] ?? pick);

  const about = [...taken.about, ...subjectsOf(units)];
  const cautions = fitnessCautions(war, units, () => [resourceOf(ruleSetOf(war), pick)]);
  if (pick.men !== undefined && menIn(units) > pick.men) {
    cautions.unshift(`This gear equips ${counted(pick.men, 'man', 'men')}, not ${plain(menIn(units))}.`);
  }
  war.caution(cautions, about);
  war.chronicle('army', `${gearInWords([pick])}: given to ${namesOrCount(units)} from ${origin}.`, about);
  return `Give ${entryName(pick.key)} to ${labelsOrCount(war, units)}`;
});

export const storeGear = action(sourceSchema.extend({ from: idOf('unit') }), (war, source) => {
  const taken = take(war, source);
  if (!taken.polity) refuse(inWordsOf(war, '{A unit} with no {polity} has no stores'));
  putInStores(war, taken, taken.pick);
  war.chronicle('army', `${gearInWords([taken.pick])}: put in the stores from ${taken.origin}.`, taken.about);
  return `Store ${entryName(taken.pick.key)}`;
});

export const sellGear = action(sourceSchema, (war, source) => {
  const taken = take(war, source);
  const { pick, origin, about } = taken;
  if (!taken.polity) refuse(inWordsOf(war, '{A unit} with no {polity} has no treasury to sell for'));
  sell(war, taken, pick);
  war.chronicle('army', `${gearInWords([pick])}: sold for ${bp(saleValue(pick))} from ${origin}.`, about);
  return `Sell ${entryName(pick.key)}`;
});

function take(war: Draft, { from, key, count }: Source): Taken {
  return kindOf(from) === 'gear'
    ? takeFromStores(war, from as Id<'gear'>, count)
    : takeFromUnit(war, from as Id<'unit'>, key, count);
}

function takeFromStores(war: Draft, id: Id<'gear'>, count?: number): Taken {
  const { polity, size, resource } = war.get(id);
  requireInWar(war, polity);
  const [pick, rest] = part(takenFrom({ size }, resource), count);
  if (rest) war.patch(id, { resource: rest });
  else war.remove(id);
  return { polity, size, pick, origin: `the stores of ${war.get(polity).name}`, about: [polity] };
}

/** Soldiers resent the loss wherever the gear goes, or the stores would be a way round the cost of a transfer. */
function takeFromUnit(war: Draft, id: Id<'unit'>, key: EntryId = '', count?: number): Taken {
  const unit = unitToChange(war, id);
  const { name } = resourceOf(ruleSetOf(war), { key });
  const held = unit.resources.find((each) => each.key === key) ?? refuse(`${labelOf(war, unit)} has no ${name}`, 'key');
  const [pick, rest] = part(takenFrom(unit, held), count);
  const resources = unit.resources.flatMap((each) => (each === held ? (rest ?? []) : each));
  war.patch(id, { resources, morale: moraleAfter(unit, 1) });
  const origin = `${unit.name}, which loses 1 Morale`;
  return { polity: unit.polity, size: unit.size, pick, origin, about: subjectsOf([unit]) };
}

/** So many pieces of a lot, and what is left of it. */
function part(pick: ResourcePick, count?: number): [ResourcePick, ResourcePick?] {
  const held = pick.value ?? 1;
  if (count === undefined || count === held || !isCounted(pick)) return [pick];
  if (count > held) refuse(`There ${held === 1 ? 'is' : 'are'} only ${counted(held, 'engine')}`, 'count');
  return divideResource(pick, [count, held - count]) as [ResourcePick, ResourcePick];
}

function piecesFor({ value = 1 }: ResourcePick, recipients: number): number[] {
  if (value < recipients) refuse(`${counted(value, 'engine')} cannot be divided among ${recipients} {units}`, 'to');
  return sharesOf(value, Array<number>(recipients).fill(1));
}
