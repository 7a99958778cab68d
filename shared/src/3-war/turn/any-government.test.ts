import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../1-core/dice/dice';
import { STANDARD_BUILDINGS } from '../../2-rules/catalogue/buildings';
import { ALIGNMENTS } from '../../2-rules/model/troops';
import { perform } from '../../6-app/registry/perform';
import { Duchy } from '../../testing/duchy';
import { PIKES } from '../../testing/test-war';
import { IMPROVEMENT_IDS, LAND_TERRAINS } from '../government/land/counts';
import { OFFICE_IDS } from '../government/offices';
import { reputeOf } from '../government/repute';
import { ownConsumption, scoresOf } from '../government/sheet';
import { HOLIDAYS, PROMOTIONS, TAXATIONS } from '../government/tables';
import { rowIds } from '../rule-tables/table';
import { sumOf } from '../treasury/post';

/** Gives a duchy after each of a run of orders. Those that are refused do no harm. */
function* misrule(seed) {
  const dice = SeededDice.fromSeed(seed);
  const any = (list) => list[dice.roll(1, list.length) - 1];
  const duchy = new Duchy({ claimed: dice.roll(1, 40), farm: dice.roll(1, 15) }, { treasury: dice.roll(1, 300) }, seed);
  const places = [duchy.town(), duchy.town({ granary: 1 }, 'Len')];
  duchy.raise(PIKES);
  const orders = [
    () => ['place.build', { place: any(places), building: any(STANDARD_BUILDINGS).id, free: any([true, false]) }],
    () => ['land.improve', { improvement: any(IMPROVEMENT_IDS), plot: { terrain: any(LAND_TERRAINS) } }],
    () => [any(['land.claim', 'land.abandon']), {}],
    () => ['leader.appoint', { office: any(OFFICE_IDS), modifier: dice.roll(1, 12) - 3 }],
    () => ['leader.dismiss', { office: any(OFFICE_IDS) }],
    () => ['government.edit', { alignment: any(ALIGNMENTS) }],
    () => [
      'government.setEdicts',
      { holidays: any(rowIds(HOLIDAYS)), promotion: any(rowIds(PROMOTIONS)), taxation: any(rowIds(TAXATIONS)) },
    ],
    () => ['fund.setAside', { purpose: 'War', amount: dice.roll(1, 9) }],
    () => ['turn.step', { number: duchy.turn.number, step: duchy.turn.step }],
    () => ['time.advance', { from: duchy.war.day, defaults: true }],
  ];
  for (let left = 40; left > 0; left--) {
    const [name, given] = any(orders)();
    const done = perform(duchy.war, name, { polity: duchy.home, ...given }, { overrule: true });
    if (done.ok) duchy.war.apply(done.value.change);
    yield { duchy, any };
  }
}

describe.each([1, 2, 3, 4, 5])('however a polity is governed (seed %i)', (seed) => {
  it('each figure is the sum of its terms, and the treasury of its ledger', () => {
    for (const { duchy } of misrule(seed)) {
      const { sheet } = duchy;
      const figures = Object.values({ ...sheet, ...reputeOf(duchy.war, sheet) }).filter((each) => each.terms);
      expect(figures).toHaveLength(17);
      for (const { value, terms } of figures) expect(sumOf(terms.filter(({ cancelled }) => !cancelled))).toBe(value);
      expect(sheet.consumption.value).toBeGreaterThanOrEqual(0);
      expect(sumOf(duchy.ledger())).toBe(duchy.treasury);
    }
  });

  it('switching moves no figure, even after the typed ones are changed', () => {
    for (const { duchy, any } of misrule(seed)) {
      const figures = () => {
        const { economy, loyalty, stability, unrest, controlDc } = scoresOf(duchy.war, duchy.home);
        return [
          ...[economy, loyalty, stability, unrest, controlDc].map(({ value }) => value),
          ownConsumption(duchy.war, duchy.home),
          duchy.treasury,
        ];
      };
      const switchTo = (name) => {
        const before = figures();
        duchy.order(name, {});
        expect(figures()).toEqual(before);
      };
      switchTo('government.end');
      duchy.order('polity.edit', any([{}, { economy: 7 }, { controlDc: 31 }]));
      if (any([true, false, false])) duchy.order('polity.setIncome', { recurring: [] });
      switchTo('government.begin');
    }
  });
});
