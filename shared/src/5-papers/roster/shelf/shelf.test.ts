import { expect, it } from 'vitest';
import { troopFigures } from '../../../2-rules/figures/troop-figures';
import { RULE_SETS } from '../../../2-rules/rule-sets/rule-sets';
import { whyNotViable } from '../../../2-rules/troops/viable';
import { Playthrough } from '../../../6-app/registry/playthrough';
import { shelfOf } from './shelf';

it.each([
  ['mass-combat', 23],
  ['pathfinder', 45],
])('gives a campaign of %s %i kinds of troops that it can raise', (ruleSet, count) => {
  const troops = shelfOf(RULE_SETS[ruleSet]);
  const play = new Playthrough({ name: 'War', ruleSet, polities: [{ name: 'Aldmark', treasury: 0 }] });
  expect(play.act('unit.import', { polity: null, troops })).toHaveLength(count);
  expect(troops.flatMap((each) => whyNotViable(each) ?? [])).toEqual([]);
});

it.each(['Army', 'Militia', 'Skeleton Horde', 'Zombie Horde'])(
  'resizes the Large %s to the printed Colossal one',
  (kind) => {
    const sized = (size) => shelfOf(RULE_SETS.pathfinder).find(({ name }) => name === `${kind} (${size})`);
    const values = (troops) => Object.values(troopFigures(troops)).map(({ value }) => value);
    expect(values({ ...sized('Large'), size: 'Colossal' })).toEqual(values(sized('Colossal')));
  },
);
