import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Campaign } from '../../3-war/campaign/campaign';
import { headlinesOf } from '../../3-war/government/period';
import { quoteFor } from '../../3-war/government/settlements/works';
import { requireSheet } from '../../3-war/government/sheet';
import { buildingNamed } from '../../3-war/realm/buildings';
import { Duchy } from '../../testing/duchy';
import { leftOutOf } from './left-out';
import { readSetting } from './read-setting';
import { writeSetting } from './write-setting';

const OPTIONS = { name: 'War', seed: 1 };
const open = (text) => new Campaign(readSetting(text, OPTIONS).opening.change.put);
const governed = (government, more = {}) => JSON.stringify({ polities: [{ name: 'Aldmark', government }], ...more });
const first = (war) => war.all('polity')[0].id;

describe('a government in a setting', () => {
  it('has the figures of the river duchy', () => {
    const war = open(readFileSync(new URL('fixtures/river-duchy.json', import.meta.url), 'utf8'));
    expect(headlinesOf(war, first(war))).toMatchObject({
      economy: 20,
      loyalty: 14,
      stability: 20,
      unrest: 2,
      controlDc: 37,
      consumption: 11,
      treasury: 40,
    });
  });

  it('keeps its counts beside a map on which it claims nothing, and leaves unlisted offices vacant', () => {
    const war = open(
      governed(
        {
          alignment: 'Lawful Good',
          leaders: {
            Ruler: { name: 'Ysolde', modifier: 3, attributes: ['loyalty'] },
            Treasurer: { name: 'Tam', modifier: 2 },
          },
          edicts: { holidays: 6, promotion: 'Token', taxation: 'Light' },
          hexes: { claimed: 12, rivers: 4, Farm: 3, Road: 8, Mine: 1 },
        },
        {
          map: { rows: ['ppfh', 'pphm', 'wppp'], roads: [['0101', '0201', '0202']] },
          places: [
            { name: 'Ford', hex: '0202', polity: 'Aldmark', districts: 1, buildings: { 'City Wall': 4, Smithy: 1 } },
          ],
        },
      ),
    );
    expect(headlinesOf(war, first(war))).toMatchObject({
      economy: 2 + 2 - 12 + 1 + 1 + 1 + 2 + 1,
      loyalty: 2 + 3 - 10 - 1,
      stability: -6 + 1 + 1 + 1,
      controlDc: 33,
      consumption: 13 + 3 - 6,
    });
  });

  it('seats the commander whom an office names', () => {
    const commanders = [{ name: 'Brand', polity: 'Aldmark', level: 3, leadership: 12 }];
    const war = open(governed({ leaders: { general: { name: 'Brand', modifier: 2 }, Enforcer: {} } }, { commanders }));
    const { general, enforcer } = requireSheet(war, first(war)).council;
    expect([general.leader.commander.office, general.leader.seat.modifier, enforcer.vacant]).toEqual([
      'general',
      2,
      null,
    ]);
  });

  it.each([
    [{ leaders: { Marshall: {} } }, /government\.leaders: “Marshall” is not an office. The nearest is “Marshal”/],
    [{ edicts: { holidays: 5 } }, /holidays: A year has 0, 1, 6, 12 or 24/],
    [{ edicts: { taxation: 'Steep' } }, /not a level of taxation/],
    [{ hexes: { Farms: 2 } }, /The nearest is “Farm”/],
    [{ hexes: { claimed: -1 } }, /whole number/],
  ])('refuses %j', (government, why) => expect(() => open(governed(government))).toThrow(why));

  it.each([false, true])('is saved whole (on a map: %s)', (mapped) => {
    const duchy = new Duchy({ claimed: 30, mine: 1, highway: 8, resourceMine: 1 }, { treasury: 25 });
    const place = duchy.town({ market: 1, bank: 2, herbalist: 1, menagerie: 1 });
    if (mapped) {
      duchy.act('map.create', { grid: { top: 'flat', offset: 'even', columns: 3, rows: 6 } });
      duchy.order('map.paint', { ink: { layer: 'border', polity: duchy.home }, hexes: [1001, 1002, 1003, 1004, 2006] });
      for (const hex of [1001, 1002, 1003, 2006])
        duchy.act('land.setHex', { hex, improvements: ['highway', 'farm'], features: ['landmark'] });
    }
    const commander = duchy.act('commander.create', { polity: duchy.home, name: 'Brand', level: 3, leadership: 12 });
    duchy.order('leader.appoint', { office: 'heir', commander, modifier: 4 });
    duchy.order('leader.appoint', { office: 'warden', name: 'Brand', modifier: 1, away: true });
    duchy.order('government.edit', {
      form: 'theocracy',
      renown: ['infamy'],
      fields: [{ name: 'Motto', value: 'Hold' }],
    });
    duchy.order('government.setEdicts', { holidays: '24', taxation: 'heavy' });
    duchy.order('adjustment.save', {
      name: 'Thieves',
      amounts: { economy: -2, crime: 30 },
      place,
      ends: 9,
      secret: true,
    });
    duchy.order('settlement.edit', { place, districts: 3, creatureCr: 8 });
    duchy.order('place.build', { place, building: 'inn' });
    duchy.order('settlement.damage', { place, building: 'bank' });
    duchy.order('settlement.setItem', {
      place,
      slot: { building: 'herbalist', grade: 'minor', number: 1 },
      text: 'A potion',
    });
    duchy.order('fund.setAside', { purpose: 'Walls', amount: 19 });
    duchy.act('campaign.setTurnLength', { turnLength: 'month' });
    duchy.skipTo('consumption');
    duchy.step();
    expect(duchy.treasury).toBeLessThan(0);

    const text = writeSetting(duchy.war);
    const war = open(text);
    expect(headlinesOf(war, first(war))).toEqual(duchy.figures);
    expect(quoteFor(war, war.all('place')[0].id, buildingNamed(war, 'Inn')).price.value).toBe(10);
    expect([war.settings.turnLength, war.all('fund')[0].amount, writeSetting(war)]).toEqual(['month', 19, text]);
    expect(leftOutOf(duchy.war).join()).not.toContain('Every');
  });
});
