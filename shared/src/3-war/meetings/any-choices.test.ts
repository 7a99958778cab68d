import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../1-core/dice/dice';
import { perform } from '../../6-app/registry/perform';
import { BorderWar } from '../../testing/border-war';
import { PIKES } from '../../testing/test-war';
import { isUnderArms } from '../forces/unit';
import { undecidedMeetings } from '../marches/meetings';
import { areHostile, spotOf } from '../realm/whereabouts';
import { besiegersOf } from '../sieges/parties';
import { MEETING_CHOICES, whyNot } from './choices';
import { standoffAt } from './standoff';

const SIEGE_ACTIONS = ['place.assault', 'place.sortie', 'place.liftSiege', 'place.acceptSurrender'];

describe.each([true, false])('a war of three polities and random choices (map: %s)', (mapped) => {
  it.each([1, 2, 3, 4])('can always go on, and keeps its sieges whole (seed %i)', (seed) => {
    const dice = SeededDice.fromSeed(seed);
    const pick = (list) => list[dice.roll(1, Math.max(1, list.length)) - 1];
    const game = new BorderWar({ mapped, columns: 2 });
    const { war } = game;
    const places = [game.keep, game.ford, game.barrow];
    const third = game.act('polity.found', { name: 'Fenmark', treasury: 0 });
    if (seed % 2) game.act('polity.edit', { polity: third, allies: [game.home] });
    for (const [index, polity] of [game.home, game.foe, third].entries()) {
      game.act('treasury.record', { polity, category: 'income', label: 'War chest', amount: 9000 });
      const troops = { ...PIKES, resources: [{ key: 'siege-engines', value: 1 }] };
      for (let count = 0; count < 4; count++) game.ours(troops, { polity, place: places[index] });
    }
    const attempt = (name, input) => {
      if (perform(war, name, input, { overrule: true }).ok) game.act(name, input, { overrule: true });
    };

    for (let turn = 0; turn < 50; turn++) {
      const [meeting] = undecidedMeetings(war);
      const siege = pick(war.all('siege'));
      if (meeting) {
        const open = MEETING_CHOICES.filter((choice) => !whyNot(war, standoffAt(war, meeting.spot), choice));
        expect(open).toContain('pass');
        attempt(`meeting.${pick(open)}`, { spot: meeting.spot });
      } else if (siege && dice.roll(1, 4) === 1) attempt(pick(SIEGE_ACTIONS), { siege: siege.id });
      else {
        const unit = pick(war.all('unit').filter(isUnderArms));
        attempt('march.begin', { units: [unit?.id], to: pick(places), ...(!mapped && { hexes: 4 }) });
        game.act('time.advance', { from: war.day, days: 2 });
      }
      for (const { id: battle } of war.all('battle')) {
        game.act('battle.begin', { battle, trials: 0 }, { overrule: true });
        game.act('battle.play', { battle, span: 'end', auto: true });
        game.act('battle.conclude', { battle });
      }

      for (const each of war.all('siege')) expect(besiegersOf(war, each)).not.toEqual([]);
      for (const unit of war.all('unit').filter(({ besieged }) => besieged)) {
        const holding = war.all('siege').find(({ place }) => place === spotOf(war, unit));
        expect(areHostile(war, unit.polity, war.get(holding.place).polity)).toBe(false);
      }
    }
  });
});
