import { describe, expect, it } from 'vitest';
import { unwrap } from '../../1-core/values/result';
import { planCautions, whyNotReady } from '../../3-war/battle/readiness';
import { Campaign } from '../../3-war/campaign/campaign';
import { mapOf } from '../../3-war/map/records';
import { checkOf } from '../../3-war/sieges/hunger';
import { rangeOf } from '../../3-war/sight/eyes';
import { arrivalsOf } from '../../4-time/outlook/arrivals';
import { mattersOf } from '../../4-time/outlook/matters';
import { outlooksOf } from '../../4-time/outlook/outlook';
import { SPEARS } from '../../testing/test-war';
import { perform } from '../registry/perform';
import { readSetting } from '../setting/read-setting';
import { writeSetting } from '../setting/write-setting';
import { playBeaconWar } from './pathfinder-war';

const OF_THE_OTHER_GAME = /.{0,40}(\b(HD|AC|[Uu]nits?|[Pp]olit(y|ies))\b|\{[\w ]+\}).{0,40}/g;
const named = (war, name) => war.all('unit').find((unit) => unit.name === name);

describe('the Pathfinder sample', () => {
  const { war } = playBeaconWar();

  it('has 12-mile hexes, two monthly turns, a past battle and one ready to fight', () => {
    expect(mapOf(war).milesPerHex).toBe(12);
    expect([war.all('turnReport').length, war.all('unit').length, war.all('report').length]).toEqual([2, 8, 1]);
    const [battle] = war.all('battle');
    expect([whyNotReady(war, battle), planCautions(war, battle)]).toEqual([null, []]);
  });

  it('lets Track see further, and holds out against hunger at DC 15', () => {
    expect(rangeOf(war, named(war, 'Hazelwick Foresters'))).toBeGreaterThan(rangeOf(war, named(war, 'Queen’s Lances')));
    // Charisma +1, and +1 as a kingdom's leader: a 13 passes.
    expect(checkOf(war, named(war, 'Lark’s Rest Watch')).chance).toBeCloseTo(8 / 20);
  });

  it('plays on through a siege and the agenda, all in its own words', () => {
    const play = playBeaconWar();
    const [{ id: battle, place }] = play.war.all('battle');
    const polity = play.war.all('polity')[1].id;
    play.act('battle.discard', { battle });
    play.act('meeting.siege', { spot: place, party: polity }, { overrule: true });
    const troops = { ...SPEARS, name: 'Late Levy' };
    play.act('agenda.save', {
      day: play.war.day + 3,
      deed: { kind: 'troops', polity, at: null, troops, count: 2, paid: true },
    });
    const said = [];
    while (play.war.day < 130) {
      play.act('time.advance', { from: play.war.day, defaults: true });
      said.push(
        ...mattersOf(play.war, outlooksOf(play.war, { weeks: 8 }), arrivalsOf(play.war)).map(({ detail }) => detail),
      );
    }
    said.push(...play.war.all('entry').map(({ text }) => text), ...play.steps.map(({ label }) => label));
    expect(said.join('\n')).toMatch(/Late Levy.*against DC 15/s);
    expect(said.join('\n').match(OF_THE_OTHER_GAME)).toBeNull();
  });

  it('is saved as a setting with its reserves, tactics and lost commanders', () => {
    const play = playBeaconWar();
    const { id, commander } = named(play.war, 'Iron Tithe');
    play.act('commander.retire', { commander, dead: true });
    play.act('commander.payDouble', { units: [id], paidDouble: true });
    play.act('campaign.setHealingChecks', { on: false });
    const copy = new Campaign(readSetting(writeSetting(play.war), { name: 'Copy', seed: 1 }).opening.change.put);
    expect(copy.settings).toMatchObject({ ruleSet: 'pathfinder', healingChecks: false });
    for (const unit of copy.all('unit')) {
      const { quartered, leaderless, tacticsOwed, tactics = [], morale, hp } = named(play.war, unit.name);
      expect([unit.quartered, unit.leaderless, unit.tacticsOwed, unit.tactics ?? [], unit.morale, unit.hp]).toEqual([
        quartered,
        leaderless,
        tacticsOwed,
        tactics,
        morale,
        hp,
      ]);
    }
    expect(unwrap(perform(copy, 'time.advance', { from: 0, defaults: true })).after.day).toBeGreaterThan(0);
  });
});
