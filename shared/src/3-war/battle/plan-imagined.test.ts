import { describe, expect, it } from 'vitest';
import { imagine, scenarioOf, withAdvice, withSizes, withUnits } from '../../2-rules/counsel/imagined';
import { begunAfresh } from '../../2-rules/forecast/as-it-stands';
import { readScenario } from '../../5-papers/scenarios/read-scenario';
import { Table } from '../../testing/table';
import { LEVY, PIKES } from '../../testing/test-war';
import { isSameBattle, putAway, takenUp } from './borrowed';
import { copyOfPlan, planOf } from './plan-imagined';
import { stateOf } from './state';

const state = (table, battle) => stateOf(table.war, table.war.get(battle));

function planned() {
  const table = new Table();
  const place = table.act('place.add', { name: 'Redford', polity: table.foe });
  table.act('place.build', { place, building: 'city-wall', count: 2, free: true });
  const [pikes, levy] = [table.ours(PIKES, { leader: { name: 'Orsa', level: 3, leadership: 12 } }), table.theirs(LEVY)];
  const sides = [{ units: [pikes] }, { units: [levy], throwaways: [{ ...LEVY, name: 'Bandits' }] }];
  const battle = table.act('battle.plan', { place, sides });
  return { table, war: table.war, pikes, levy, battle, imagined: copyOfPlan(table.war, table.war.get(battle)) };
}

describe('an imagined battle that is made real', () => {
  it('puts sizes and advice into the plan that it came from, in one step, and the result reaches the campaign', () => {
    const { table, war, pikes, levy, battle, imagined } = planned();
    const sizes = [1, 2].map((unit) => ({ unit, size: 'IV' }));
    const tried = withAdvice(withSizes(imagined, sizes), [{ unit: 0, strategy: 'reckless' }]);
    expect(table.failure('battle.planImagined', planOf(war, tried)).cautions).toEqual([
      'This changes Levy in the campaign, at no price: Size from III to IV and hp from 8 to 12.',
    ]);
    const steps = table.steps.length;
    expect(table.act('battle.planImagined', planOf(war, tried), { overrule: true })).toBe(battle);
    expect(table.steps).toHaveLength(steps + 1);
    expect(war.get(levy).size).toBe('IV');
    expect(war.get(battle).sides).toMatchObject([
      { members: [{ unit: pikes, orders: { strategy: 'reckless' } }] },
      { defense: 'settlement', members: [{ unit: levy }, { name: 'Bandits', size: 'IV' }] },
    ]);

    table.act('battle.begin', { battle, trials: 0 });
    table.rule(battle, { kind: 'surrender', side: 1 });
    table.act('battle.conclude', { battle });
    expect(war.get(pikes).wins).toBe(1);
  });

  it('asks nothing, and changes nothing, if nothing was imagined otherwise', () => {
    const { table, war, battle, imagined } = planned();
    const before = state(table, battle).progress;
    table.act('battle.planImagined', planOf(war, imagined));
    expect(state(table, battle).progress).toEqual(before);
    expect(table.steps.at(-1).change.put.filter(({ id }) => id !== battle)).toEqual([]);
  });

  it('says what it cannot carry over', () => {
    const { table, war, levy, imagined } = planned();
    table.act('unit.disband', { units: [levy] }, { overrule: true });
    const unled = withUnits({ ...imagined, rules: { ...imagined.rules, fumble: 'off' } }, (unit) => ({
      ...unit,
      leader: undefined,
    }));
    expect(table.failure('battle.planImagined', planOf(war, unled)).cautions).toEqual([
      expect.stringMatching(/^Levy cannot be had/),
      expect.stringMatching(/^Pikes will be commanded as in the campaign/),
      expect.stringMatching(/campaign’s house rules/),
    ]);
  });

  it('names each later change to the plan that it would undo, and no change of its own', () => {
    const { table, war, levy, battle, imagined } = planned();
    const tried = takenUp(
      war,
      JSON.parse(JSON.stringify(putAway(war, withSizes(imagined, [{ unit: 2, size: 'IV' }])))),
    );
    table.act('battle.edit', { battle, conditions: ['fog'] });
    table.act('battle.dismiss', { battle, side: 1, members: [{ unit: levy }] });
    const units = [table.theirs({ ...LEVY, name: 'Wights' })];
    table.act('battle.enlist', { battle, side: 1, units, throwaways: [{ ...LEVY, name: 'Wolves' }] });
    table.act('battle.editSide', { battle, side: 1, defense: null });
    table.act('battle.deploy', {
      battle,
      side: 0,
      member: war.get(battle).sides[0].members[0],
      deployment: { reserve: true },
    });
    expect(table.steps.at(-1).label).toBe('Hold Pikes in reserve');
    expect(table.failure('battle.planImagined', planOf(war, tried)).cautions.toSorted()).toEqual([
      'This puts back Levy, which you have since taken out of the plan.',
      'This takes out Fog, which you have since added to the plan.',
      'This takes out Wights, which you have since added to the plan.',
      'This takes out Wolves, which you have since added to the plan.',
      'This undoes your later change to the Defense of Gravemarch.',
      'This undoes your later change to the orders of Pikes.',
    ]);
  });

  it('is saved under what it changed', () => {
    const { table, war, imagined } = planned();
    table.act('battle.planImagined', planOf(war, withAdvice(imagined, [{ unit: 0, strategy: 'reckless' }])));
    expect(table.steps.at(-1).label).toBe('Change the orders of Pikes in Battle of Redford');
  });

  it('can come from a scenario file', () => {
    const sides = [
      { name: 'Red', units: [{ ...PIKES, hp: 9, reserve: true }] },
      { name: 'Blue', defense: { walls: 2 }, units: [LEVY] },
    ];
    const scenario = readScenario(JSON.stringify({ conditions: ['Fog'], sides }));
    const table = new Table();
    const battle = table.act('battle.planImagined', planOf(table.war, imagine(scenario)));
    expect(state(table, battle).setup).toEqual(scenario.state.setup);
  });
});

describe('an imagined battle that is kept', () => {
  it('follows the campaign’s house rules and units, apart from what the GM changed in it', () => {
    const { table, war, levy, imagined } = planned();
    const tried = takenUp(war, putAway(war, imagined));
    const changed = withUnits({ ...tried, rules: { ...tried.rules, fumble: 'off' } }, (unit) => ({ ...unit, ac: 17 }));
    const kept = JSON.parse(JSON.stringify(putAway(war, changed)));
    table.arrange('Change a house rule', (draft) =>
      draft.patch(war.settings.id, { houseRules: { ...war.settings.houseRules, moraleDice: 'd20' } }),
    );
    table.act('unit.edit', { unit: levy, hp: 3, troops: { ac: 11 } });
    const { setup } = scenarioOf(takenUp(war, kept)).state;
    expect(setup.rules).toMatchObject({ fumble: 'off', moraleDice: 'd20' });
    expect(setup.units[1]).toMatchObject({ hp: 3, ac: 17 });
  });

  it('is the same as a fresh copy of its plan, until something in it is changed', () => {
    const { war, imagined } = planned();
    const held = takenUp(war, JSON.parse(JSON.stringify(putAway(war, imagined))));
    expect(isSameBattle(war, held, imagined)).toBe(true);
    expect(isSameBattle(war, withSizes(held, [{ unit: 1, size: 'V' }]), imagined)).toBe(false);
  });

  it('gives each unit a key of its own, which outlasts the removal of another', () => {
    const { war, imagined } = planned();
    const keys = (each) => putAway(war, each).sides.flatMap(({ units }) => units.map(({ key }) => key));
    const keyed = takenUp(war, putAway(war, imagined));
    expect(keys(withUnits(keyed, (unit) => (unit.key === 2 ? [] : [unit, unit])))).toEqual([1, 4, 3, 5]);
  });
});

it('leaves a fallen commander out of a battle as it stands', () => {
  const { table, battle } = planned();
  table.act('battle.begin', { battle, trials: 0 });
  const leaders = () => begunAfresh({ state: state(table, battle), plan: {} }).state.setup.units[0].leader?.name;
  expect(leaders()).toBe('Orsa');
  table.rule(battle, { kind: 'commanderFalls', unit: 0 });
  expect(leaders()).toBeUndefined();
});
