import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import type { Draft } from '../campaign/draft';
import { holderOf } from '../forces/duty';
import { ATTRIBUTES, type Polity } from '../polity/records';
import { requireInWar } from '../polity/standing';
import { adjust } from './adjustments';
import { claimsOf } from './land/territory';
import { UNNAMED } from './leaders';
import { OFFICE_IDS } from './offices';
import { openTurn } from './period';
import { type Government, governmentOf, type Seat, storedGovernment } from './records';
import { byKey } from './scores';
import { ownConsumption, requireSheet } from './sheet';
import { weeksInTurn } from './turn-length';
import { findTurn } from './turn-records';
import { eachWeek, weeklyAmountFor } from './weekly-lines';

export const TYPED_SCORES = [...ATTRIBUTES, 'controlDc'] as const;

export type Charter = Partial<Omit<Government, 'id' | 'polity' | 'byHand'>>;

/** With `keepFigures`, a term makes up the difference between what was typed and what the rules give. */
export function beginGoverning(war: Draft, id: Id<'polity'>, charter: Charter, keepFigures: boolean): void {
  requireInWar(war, id);
  const polity = war.get(id);
  if (governmentOf(war, id)) refuse(`${polity.name} is already governed`, 'polity');
  const consumption = ownConsumption(war, id);
  const revenue = weeklyAmountFor(war, id, 'revenue');
  const { byHand, ...government } = storedGovernment(war, id) ?? newGovernment(war, id);
  war.put({ ...government, ...charter });
  war.patch(id, { taxes: false, recurring: polity.recurring.filter(({ standsFor }) => !standsFor) });

  if (keepFigures) {
    const sheet = requireSheet(war, id);
    const gap = consumption - sheet.consumption.value;
    const isRevenueChanged = revenue !== undefined && revenue !== eachWeek(war, sheet.revenue.value);
    const amounts = {
      revenue: isRevenueChanged ? revenue * weeksInTurn(war) - sheet.revenue.value : 0,
      ...byKey(TYPED_SCORES, (score) => polity[score] - sheet[score].value),
      consumption: gap === 0 ? 0 : gap + sheet.surplus,
    };
    adjust(war, { polity: id, name: 'As it was kept by hand', origin: 'switch', amounts });
  } else {
    for (const each of war.all('adjustment')) if (each.polity === id && each.origin === 'switch') war.remove(each.id);
  }
  // A turn that was broken off today goes on, so that switching twice neither pays nor collects twice.
  const turn = findTurn(war, id);
  if (!turn || byHand?.since !== war.day) openTurn(war, id, turn?.number ?? 1, Math.max(turn?.from ?? 0, war.day));
}

function newGovernment(war: Draft, polity: Id<'polity'>): Government {
  const choices: Partial<Record<string, Seat['attributes']>> = {
    ruler: ['stability', 'economy', 'loyalty'],
    spymaster: ['economy'],
  };
  const seats = byKey(
    OFFICE_IDS.filter((office) => office !== 'co-ruler'),
    (office): Seat => ({
      ...UNNAMED,
      commander: holderOf(war, polity, office)?.id ?? null,
      attributes: choices[office] ?? [],
    }),
  );
  return {
    id: war.newId('government'),
    polity,
    seats,
    alignment: 'Neutral',
    form: 'autocracy',
    renown: [],
    greatestSize: 0,
    edicts: { holidays: '0', promotion: 'none', taxation: 'none' },
    land: claimsOf(war, polity).length > 0 ? {} : { claimed: 1 },
    food: 0,
    anarchy: false,
    fields: [],
  };
}

/** The sheet's figures become the typed ones, and its costs and revenue become weekly lines. */
export function keepByHand(war: Draft, id: Id<'polity'>): void {
  const sheet = requireSheet(war, id);
  const [revenue, consumption] = [sheet.revenue.value, sheet.consumption.value];
  const lines: Polity['recurring'] = [
    { label: 'Mines, Quarries and Sawmills', amount: eachWeek(war, revenue), standsFor: 'revenue' },
    { label: 'Consumption of the land and settlements', amount: -eachWeek(war, consumption), standsFor: 'consumption' },
  ];
  war.patch(id, {
    ...byKey(TYPED_SCORES, (score) => sheet[score].value),
    taxes: !sheet.council.treasurer.vacant,
    recurring: [...war.get(id).recurring, ...lines.filter(({ amount }) => amount !== 0)],
  });
  war.patch(sheet.government.id, { byHand: { since: war.day, consumption } });
}
