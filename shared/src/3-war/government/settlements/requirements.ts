import { counted, listed, plain } from '../../../1-core/text/format';
import type { BuildingKey } from '../../../2-rules/catalogue/building-effects';
import type { War } from '../../campaign/war';
import { type Building, DISTRICT_SIDES, findBuilding } from '../../realm/buildings';
import { ruleFigure } from '../tables';
import { isQuarantined, squattedLots } from './barred';
import { type Stock, sumOver, type Town } from './holdings';
import { whyUnprepared } from './preparation';
import { hasWater, lotsFilled } from './town-sheet';

/** What the rules have against a settlement's having just gained a building. */
export function requirementCautions(war: War, before: Town, after: Town, { id, name, effects }: Building): string[] {
  const {
    place,
    settlement: { districts },
    standing,
  } = after;
  const others = standing.filter(({ building }) => building.id !== id);
  const most = { none: Number.POSITIVE_INFINITY, settlement: 1, district: districts, side: DISTRICT_SIDES * districts }[
    effects.limit
  ];
  const count = sumOver(standing, (building) => building.id === id);
  const [lots, used] = [districts * ruleFigure(war, 'lots') - squattedLots(war, place.id), lotsFilled(standing).value];
  const lacking = housesLacking(standing);
  const named = (keys: BuildingKey[]): string =>
    listed(
      keys.flatMap((key) => findBuilding(war, key)?.name ?? []),
      'or',
    );
  return [
    after.besieged && `${place.name} is besieged.`,
    whyUnprepared(war, after),
    isQuarantined(war, place) && `Nothing can be built in ${place.name} until its event is over.`,
    count > most &&
      `The limit is one ${name} to a ${effects.limit === 'side' ? 'side of a district' : effects.limit}, and ${place.name} would have ${plain(count)}.`,
    used > lots &&
      used > lotsFilled(before.standing).value &&
      `${place.name} has ${counted(lots, 'lot')}, and would fill ${plain(used)}. Add a district first.`,
    lacking > housesLacking(before.standing) &&
      `The ${name} needs ${counted(effects.houses, 'House')} to itself, and ${place.name} would be ${plain(lacking)} short.`,
    effects.needsWater && !hasWater(war, after) && `The ${name} needs a water border, and ${place.name} has none.`,
    effects.needsOneOf.length > 0 &&
      !others.some(({ building }) => effects.needsOneOf.includes(building.id)) &&
      `The ${name} needs a ${named(effects.needsOneOf)} in ${place.name}.`,
    effects.needsMediumSlot &&
      !others.some(({ building }) => building.effects.medium > 0) &&
      `The ${name} needs a building in ${place.name} that offers medium magic items.`,
  ].filter((caution) => typeof caution === 'string');
}

/** A House serves one building only. Those that can make do with another home take that first, the choosiest of them foremost. */
export function housesLacking(standing: readonly Stock[]): number {
  const homes = new Map(standing.map(({ building, count }) => [building.id, count]));
  let wanted = 0;
  for (const { building, count } of standing.toSorted(
    (a, b) => a.building.effects.orHomes.length - b.building.effects.orHomes.length,
  )) {
    let need = building.effects.houses * count;
    for (const home of building.effects.orHomes) {
      const taken = Math.min(need, homes.get(home) ?? 0);
      homes.set(home, (homes.get(home) ?? 0) - taken);
      need -= taken;
    }
    wanted += need;
  }
  return Math.max(0, wanted - sumOver(standing, ({ effects }) => effects.isHouse));
}
