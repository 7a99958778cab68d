import { describe, expect, it } from 'vitest';
import { unpackTerms } from '../../../../1-core/figures/packed-terms';
import { phaseLogSchema } from '../../../../2-rules/engine/log';
import { storedFighterSchema } from '../../../../2-rules/model/fighter-state';
import { giftBehind } from '../../../../5-papers/reports/causes';
import { termsShownTo } from '../../../../5-papers/reports/secrets';
import { migrate } from '../migrations';
import { sourceBattleLogs } from './battle-logs';
import { renameFrays } from './battle-progress';
import { identifyEntries } from './entry-ids';
import { sourceLedgerCauses } from './ledger-causes';

const HEDGE = { id: 'rule:9', kind: 'ability', name: 'Hedge (of pikes)' };
const SETUP = { custom: [HEDGE], units: [{ drained: true }, {}] };

function upgraded(id, ...put) {
  const rewrites = [sourceBattleLogs, sourceLedgerCauses, renameFrays, identifyEntries];
  const [{ change }] = migrate([{ label: 'Play', change: { put, del: [] } }], 1, [rewrites]);
  return change.put.find((record) => record.id === id);
}

function logged(event, owners = [{ id: 'report:2', setup: SETUP, phases: ['phase:1'] }]) {
  const phase = { id: 'phase:1', round: 1, phase: 'melee', hp: [], events: [{ unit: 0, roll: 9, ...event }] };
  return phaseLogSchema.parse(upgraded('phase:1', phase, ...owners)).events[0];
}

const attack = (om, ac = []) => ({ kind: 'attack', target: 1, om, ac });

describe('a secret of format 1', () => {
  const told = [['The GM’s ruling', 2]];

  it('stays secret in a battle’s log', () => {
    const { bonus } = logged(attack([['Ruling: The duke’s treason (set to 6)', 2]]));
    expect(termsShownTo('players', bonus)).toEqual(told);
    expect(unpackTerms(bonus)[0].source).toEqual({ kind: 'ruling', key: 'The duke’s treason' });
  });

  it('stays secret in the ledger', () => {
    const { lines } = upgraded('posting:1', { id: 'posting:1', lines: [{ causes: [['Ruling: A thief', 2]] }] });
    expect(termsShownTo('players', lines[0].causes)).toEqual(told);
  });

  it('stays a ruling on a unit in an open battle', () => {
    const unit = { hp: 5, target: 1, attacked: 2, marks: [{ source: 'Ruling: Rage', figure: 'om', set: true }] };
    const { progress } = upgraded('battleProgress:3', { id: 'fray:3', progress: { units: [unit] } });
    expect(storedFighterSchema.parse(progress.units[0])).toEqual({
      ...{ hp: 5, lastTarget: 1, lastAttackRound: 2 },
      marks: [{ source: { kind: 'ruling', key: 'Rage' }, figure: 'om', amount: 0, set: true }],
    });
  });

  it.each([
    ['Merciless (General)', 'merciless'],
    ['Invisibility, halved by Blind-Fighting', 'invisibility'],
    [HEDGE.name, HEDGE.id],
    ['Darkness, halved by Blind-Fighting', null],
    ['Unit HD', null],
  ])('is still traced to the gift behind "%s", in a report and in an open battle', (label, gift) => {
    const open = [
      { id: 'battle:2', setup: SETUP, fray: 'fray:3' },
      { id: 'fray:3', phases: ['phase:1'], progress: { units: [] } },
    ];
    const events = [logged(attack([[label, 1]])), logged(attack([[label, 1]]), open)];
    expect(events.map(({ bonus }) => giftBehind(unpackTerms(bonus)[0]))).toEqual([gift, gift]);
  });

  it('tells a drain that a unit brought from one that an enemy laid on it', () => {
    const { bonus, ac } = logged(attack([['Energy Drain', -1]], [['Energy Drain', -1]]));
    expect(unpackTerms([...bonus, ...ac]).map(giftBehind)).toEqual([null, 'energy-drain']);
  });

  it.each([
    ['Morale check', 'taunted', { occasion: 'resist', source: 'taunt' }],
    ['Morale check', 'struck by Fear', { occasion: 'resist', source: 'fear' }],
    ['Morale check', 'to jump to Reckless', { occasion: 'strategy' }],
    ['Battlefield Command check', 'to change to Taunt', { occasion: 'command' }],
    ['Hit and Run check', 'against Wolves', { occasion: 'breakAway', source: 'hit-and-run' }],
  ])('is still known to be behind a %s, %s', (name, reason, cause) => {
    expect(logged({ kind: 'check', name, reason, dice: '2d10', needs: [], passed: true })).toMatchObject(cause);
  });
});
