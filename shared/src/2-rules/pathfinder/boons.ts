import type { EntryId } from '../../1-core/values/entry-ids';
import { isRaging } from '../entries/abilities/powers';
import {
  bloodiedButUnbroken,
  byLeadership,
  COMMON_BOONS,
  CUTS_DOWN_THE_FLEEING,
  flexibleTactics,
  hitAndRun,
  liveOffTheLand,
} from '../entries/boons';
import { officeBoonOf, officeWith } from '../entries/offices';
import type { Boon, Office } from '../model/entry';
import { inPursuit } from '../model/entry';
import type { FighterApi } from '../model/fighter-api';
import type { Leader } from '../model/leader';
import { byName } from '../model/lookup';
import { worded } from '../model/words';
import { WORDS } from './words';

/** An army that was afraid before the phase began routs on any failure, and rage leaves no line to hold. */
function holdsTheLine(self: FighterApi): boolean {
  return !(self.state.afraid && !self.frightened) && !isRaging(self);
}

/** A tactic that came with an office goes with it. */
function timesHeld(leader: Leader, boon: EntryId): number {
  return [...leader.boons, officeBoonOf(OFFICES, leader)?.id].filter((id) => id === boon).length;
}

const OWN: Boon[] = [
  { ...bloodiedButUnbroken(10), leadership: 4 },
  {
    id: 'bonus-tactic',
    name: 'Bonus Tactic',
    repeats: true,
    summary:
      'The commander knows one tactic, and so does any army that they lead. It can be learned again, for another.',
    namesTactic: true,
    effects: ({ leader }) => ({ teaches: leader?.bonusTactics?.slice(0, timesHeld(leader, 'bonus-tactic')) }),
  },
  {
    id: 'defensive-tactics',
    name: 'Defensive Tactics',
    leadership: 5,
    summary: '+2 DV at all times.',
    effects: { modifiers: [{ figure: 'ac', amount: 2 }] },
  },
  { ...flexibleTactics(12), leadership: 6 },
  { ...hitAndRun(10), leadership: 5 },
  {
    id: 'hold-the-line',
    name: 'Hold the Line',
    summary: 'A failed rout check is rolled once more, unless the army is raging or began the phase afraid.',
    effects: { steadies: holdsTheLine },
  },
  liveOffTheLand('Huge'),
  {
    id: 'loyalty',
    name: 'Loyalty',
    leadership: 6,
    summary: '+2 on every Morale check; +4 with Leadership 12 or more.',
    effects: (holding) => ({ modifiers: [{ figure: 'check', amount: byLeadership(holding, 12, 2) }] }),
  },
  {
    id: 'merciless',
    name: 'Merciless',
    summary: '+1 on its checks to stop a withdrawal, and +1 OM against a withdrawing or routed army.',
    effects: { modifiers: [{ figure: 'check', amount: 1, when: inPursuit }, CUTS_DOWN_THE_FLEEING] },
  },
];

export const BOONS: readonly Boon[] = byName(worded(WORDS, [...COMMON_BOONS, ...OWN]));

const office = officeWith(BOONS);

export const OFFICES: readonly Office[] = [
  office('ruler', 'Ruler', 'bloodied-but-unbroken', 'loyalty'),
  office('consort', 'Consort', 'loyalty'),
  office('councilor', 'Councilor', 'loyalty'),
  office('general', 'General', 'bonus-tactic', 'flexible-tactics', 'merciless', 'sharpshooter'),
  office('grand-diplomat', 'Grand Diplomat', 'defensive-tactics', 'merciless'),
  office('heir', 'Heir', 'loyalty'),
  office('high-priest', 'High Priest', 'hold-the-line', 'live-off-the-land', 'triage'),
  office('magister', 'Magister', 'flexible-tactics', 'loyalty'),
  office('marshal', 'Marshal', 'live-off-the-land', 'hit-and-run', 'sharpshooter', 'triage'),
  { ...office('enforcer', 'Royal Enforcer', 'bonus-tactic', 'merciless', 'sharpshooter'), aliases: ['Enforcer'] },
  office('spymaster', 'Spymaster', 'hit-and-run', 'merciless', 'sharpshooter'),
  office('treasurer', 'Treasurer', 'loyalty'),
  office('viceroy', 'Viceroy', 'loyalty'),
  office('warden', 'Warden', 'defensive-tactics', 'hold-the-line', 'loyalty'),
];
