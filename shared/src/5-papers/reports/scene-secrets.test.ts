import { describe, expect, it } from 'vitest';
import { Table } from '../../testing/table';
import { LEVY, PIKES } from '../../testing/test-war';
import { playersTelling, secretsIn } from './scene-secrets';

function sceneIn(table, words = {}) {
  const { war } = table;
  const scene = table.act('scene.begin', { title: 'The ford', ...words });
  return {
    scene,
    hurt(profile, amount) {
      table.act('scene.harm', { piece: table.act('scene.addCombatant', { scene, ...profile }), amount });
    },
    secrets: () => secretsIn(war, war.get(scene), war.get(scene)),
    read() {
      const { title, lines } = playersTelling(war, war.get(scene));
      return [title, ...lines];
    },
  };
}

const TEN = [{ count: 10, will: 0 }];

describe('the players’ telling of a scene', () => {
  it('leaves out an unknown unit’s squad and its commander, until they are known', () => {
    const table = new Table();
    const unit = table.theirs({ ...LEVY, name: 'Bog Knives' }, { leader: { name: 'Thrax', level: 3, leadership: 12 } });
    const { scene, hurt, read, secrets } = sceneIn(table);
    hurt({ name: 'Raiders', members: TEN, unit }, 6);
    hurt({ name: 'Raiders', members: TEN }, 2);
    hurt({ name: 'Thrax', commander: table.war.get(unit).commander }, 99);
    table.act('scene.close', { scene });
    expect(secrets().toSorted()).toEqual(['Bog Knives', 'Thrax']);
    expect(read()).toEqual(['The ford', 'Raiders lost 2 of 10.']);
    table.act('unit.set', { units: [unit], revealed: 'scouted' });
    expect(read()).toEqual(['The ford', 'Raiders lost 6 of 10.', 'Raiders 2 lost 2 of 10.', 'Thrax fell.']);
  });

  it('gives the story without a secret name, unless the GM discloses it', () => {
    const table = new Table();
    table.theirs({ ...LEVY, name: 'Bog Knives' });
    const { scene, read } = sceneIn(table, {
      title: 'Bog Knives!',
      story: 'The bog-knives of Gravemarch left the bog.',
    });
    expect(read()).toEqual(['[unknown]!', 'The [unknown] of [unknown] left the bog.']);
    table.act('scene.edit', { scene, disclosed: ['Bog Knives'] });
    expect(read()).toEqual(['Bog Knives!', 'The bog-knives of [unknown] left the bog.']);
  });

  it('keeps an unknown throwaway secret once its battle is discarded', () => {
    const table = new Table();
    const sides = [{ units: [table.ours(PIKES)] }, { throwaways: [{ ...LEVY, name: 'Assassins' }] }];
    const battle = table.open([], [], { sides });
    const { hurt, read } = sceneIn(table, { battle, story: 'Assassins came.' });
    hurt({ name: 'Assassins', members: TEN }, 3);
    expect(read()).toEqual(['The ford', '[unknown] came.']);
    table.act('battle.discard', { battle });
    expect(read()).toEqual(['The ford', '[unknown] came.']);
  });
});
