import { describe, expect, it } from 'vitest';
import { beginBattle } from '../../2-rules/engine/begin';
import { forecast } from '../../2-rules/forecast/forecaster';
import { RandomArmies } from '../../testing/random-armies';
import { Skirmish } from '../../testing/skirmish';
import { readScenario, scenarioFrom } from './read-scenario';
import { writeScenario } from './write-scenario';

const UNIT = { name: 'Pikes', size: 'V', hd: 2, ac: 14 };
const scenario = (unit = {}, top = {}, side = {}) => ({
  sides: [{ units: [UNIT] }, { units: [{ ...UNIT, ...unit }], ...side }],
  ...top,
});

describe('reading a scenario', () => {
  it('takes an ability with its class, as the rule text heads it', () => {
    const { state } = scenarioFrom(scenario({ abilities: ['Rage (Berserker)', 'backstab (thief/spy)'] }));
    expect(state.setup.units[1].abilities).toEqual([{ key: 'rage' }, { key: 'backstab' }]);
  });

  it('fills in the defaults, and takes names in any case', () => {
    const unit = { size: 'cohort', hd: '2+1', alignment: 'lg', strategy: 'RECKLESS', commander: { role: 'warden' } };
    const { state, plan } = scenarioFrom(scenario(unit, { conditions: ['fog'] }));
    expect(state.setup.conditions).toEqual(['fog']);
    expect(state.setup.units[1]).toMatchObject({
      size: 'V',
      hd: 2,
      morale: 12,
      alignment: 'Lawful Good',
      leader: { office: 'warden' },
    });
    expect(plan).toEqual({ auto: 'all', orders: [{ unit: 1, strategy: 'reckless' }] });
  });

  const at = 'sides[1].units[0]';
  it.each([
    [
      scenario({ abilities: ['Fear', 'Posion'] }),
      `${at}.abilities[1]: “Posion” is not an ability. The nearest is “Poison”`,
    ],
    [scenario({ resources: ['Mount (2)'] }), `${at}.resources[0]: “Mount” is not a resource. The nearest is “Mounts”`],
    [
      scenario({ commander: { boons: ['Hold Line'] } }),
      `${at}.commander.boons[0]: “Hold Line” is not a boon. The nearest is “Hold the Line”`,
    ],
    [scenario({ ac: undefined, acc: 14 }), `${at}: “acc” is not a key here. The nearest is “ac”`],
    [scenario({ ac: '14' }), `${at}.ac: Enter a whole number from 0 to 100, without quotes`],
    [scenario({ hp: 17 }), `${at}.hp: Pikes has 16 hp at most`],
    [scenario({ size: 'I', hd: 1 }), `${at}: Pikes is not viable`],
    [scenario({ size: 'Cohrot' }), 'The nearest is “Cohort”'],
    [
      scenario({ tactic: 'Taunt' }),
      `${at}.tactic: Pikes (Side 2): Taunt needs a commander with the Defensive Tactics proficiency.`,
    ],
    [scenario({}, { conditions: ['Fogg'] }), 'conditions[0]: “Fogg” is not a condition. The nearest is “Fog”'],
    [scenario({}, { conditions: ['Ambush'] }), 'conditions[0]: Ambush belongs to one side'],
    [scenario({}, { conditions: ['Darkness', 'Dim Light'] }), 'cannot both hold'],
    [
      scenario({}, { rules: { routCheck: 'off' } }),
      'rules: “routCheck” is not a key here. The nearest is “routChecks”',
    ],
    [
      scenario({}, { rules: { fumble: 'caped' } }),
      'rules.fumble: “caped” is not a setting of fumble. The nearest is “capped”',
    ],
    [scenario({}, { orders: 'fix' }), 'The nearest is “fixed”'],
    [scenario({}, {}, { defense: { wall: 2 } }), 'sides[1].defense: “wall” is not a key here. The nearest is “walls”'],
    [scenario({}, {}, { units: [] }), 'sides[1].units: Each side needs at least one unit'],
    [scenario({}, {}, { units: Array(201).fill(UNIT) }), '200 units at most'],
    [{ sides: [{ units: [UNIT] }] }, 'exactly two sides'],
    [[], 'A scenario is one { … } with two sides'],
  ])('refuses fault %#, by its place', (json, message) => {
    expect(() => readScenario(JSON.stringify(json))).toThrow(message);
  });

  it('names the line of broken JSON', () => {
    expect(() => readScenario('{\n"orders": "auto",\n}')).toThrow(/not valid JSON: .* on line 3$/);
  });
});

describe('writing a scenario', () => {
  it('gives a file that plays the same', () => {
    for (let seed = 0; seed < 25; seed++) {
      const written = { state: beginBattle(new RandomArmies(seed).battle()), plan: { auto: 'all' } };
      const read = readScenario(writeScenario(written));
      expect(forecast(read.state, read.plan, { trials: 20 })).toEqual(
        forecast(written.state, written.plan, { trials: 20 }),
      );
    }
  });

  it('keeps the survivors of a battle in progress, with their hp and orders', () => {
    const { state } = new Skirmish({ red: [{ hp: 1 }, { strategy: 'Cautious' }] }).round([2, 17, 15]);
    const { sides } = JSON.parse(writeScenario({ state, plan: {} }));
    expect(sides.map(({ units }) => units)).toMatchObject([[{ strategy: 'Cautious' }], [{ hp: 14 }]]);
  });
});
