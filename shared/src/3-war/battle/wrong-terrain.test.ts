import { expect, it } from 'vitest';
import { PATHFINDER } from '../../2-rules/pathfinder/rule-set';
import { Playthrough } from '../../6-app/registry/playthrough';
import { playBeaconWar } from '../../6-app/sample/pathfinder-war';

const troopsOf = (key, tag) => ({ ...PATHFINDER.troops.blank, name: 'Boggards', abilities: [{ key, tag }] });

it('exempts an army from the abilities of a terrain that the battle is not in', () => {
  const play = playBeaconWar();
  // It stands on the plains.
  const { id: place } = play.war.all('place').find(({ name }) => name === 'Otter Bridge');
  const throwaways = [
    troopsOf('mobility', 'swamps'),
    troopsOf('mobility', 'swamps and plains'),
    troopsOf('mobility', 'underground'),
  ];
  const battle = play.act('battle.plan', { place, sides: [{ throwaways }, {}] });
  play.act('battle.enlist', { battle, side: 1, throwaways: [troopsOf('favored-terrain', 'forest')] });
  expect(play.war.get(battle).sides.map(({ members }) => members.map(({ exempt }) => exempt))).toEqual([
    [['mobility'], undefined, undefined],
    [['favored-terrain']],
  ]);
});

it('leaves it to the GM where there is no map', () => {
  const play = new Playthrough({ name: 'War', ruleSet: 'pathfinder', polities: [{ name: 'Aldmark', treasury: 0 }] });
  const battle = play.act('battle.plan', { sides: [{ throwaways: [troopsOf('mobility', 'swamps')] }, {}] });
  expect(play.war.get(battle).sides[0].members[0].exempt).toBeUndefined();
});
