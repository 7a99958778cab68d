import { type Boon, FIGHTING_PHASES, type Holding, inRetreat } from './entry';
import { isBloodied, timesHd, wounds } from './fighter-api';

/** A bonus that doubles at a Leadership score. */
function byLeadership({ leader }: Holding, threshold: number, bonus: number): number {
  return (leader?.leadership ?? 0) >= threshold ? 2 * bonus : bonus;
}

export const BOONS: readonly Boon[] = [
  {
    id: 'bloodied-but-unbroken',
    name: 'Bloodied but Unbroken',
    summary: '+1 OM at half hp or less; +2 with Leadership 15 or more.',
    effects: (holding) => ({ modifiers: [{ figure: 'om', amount: byLeadership(holding, 15, 1), when: isBloodied }] }),
  },
  {
    id: 'defensive-expert',
    name: 'Defensive Expert',
    needs: 'defensive-tactics',
    summary: '+2 AC while the unit uses one of the six defensive tactics. It needs the Defensive Tactics proficiency.',
    effects: { modifiers: [{ figure: 'ac', amount: 2, when: (self) => self.tactic.school === 'defensive' }] },
  },
  {
    id: 'flexible-tactics',
    name: 'Flexible Tactics',
    summary: '+5 on Morale checks to change tactic; +10 with Leadership 17 or more.',
    effects: (holding) => ({
      modifiers: [
        {
          figure: 'check',
          amount: byLeadership(holding, 17, 5),
          when: (_self, _foe, occasion) => occasion === 'tactic',
        },
      ],
    }),
  },
  {
    id: 'hit-and-run',
    name: 'Hit and Run',
    summary:
      'One free attempt to withdraw, after either phase of round 1, at +2; +4 with Leadership 15 or more. If every check passes the unit leaves at once.',
    effects: (holding) => ({
      modifiers: [
        {
          figure: 'check',
          amount: byLeadership(holding, 15, 2),
          when: (_self, _foe, occasion) => occasion === 'breakAway',
        },
      ],
      power: {
        phases: FIGHTING_PHASES,
        limit: 1,
        retreats: true,
        fault: (self) => (self.round > 1 ? 'Hit and Run works only in round 1. Use the Withdraw tactic' : null),
        finish: (self) => self.breakAway('hit-and-run', 'it struck and ran'),
        advise: (_self, losing) => (losing ? '' : null),
      },
    }),
  },
  {
    id: 'hold-the-line',
    name: 'Hold the Line',
    summary: 'Every failed rout check is rolled once more.',
    effects: { traits: ['steadfast'] },
  },
  {
    id: 'live-off-the-land',
    name: 'Live off the Land',
    summary:
      'In a week for which it is declared, Consumption (to no less than 1) and Speed are halved. From Size VII up, a unit may strip its hex bare in 1d3 weeks.',
    effects: {
      traits: ['forager'],
      weekly: {
        speed: (speed, week) => (week.livingOffTheLand ? speed / 2 : speed),
        consumption: (cost, week) => (week.livingOffTheLand && cost > 1 ? Math.floor(cost / 2) : cost),
      },
    },
  },
  {
    id: 'loyalty',
    name: 'Loyalty',
    summary: '+2 Morale; +4 with Leadership 17 or more. Morale stops at 20.',
    effects: (holding) => ({ modifiers: [{ figure: 'morale', amount: byLeadership(holding, 17, 2) }] }),
  },
  {
    id: 'merciless',
    name: 'Merciless',
    summary: '−1 on the Withdraw checks of the unit that it targets, and +1 OM against a withdrawing or routed unit.',
    effects: {
      modifiers: [
        { figure: 'quarryCheck', amount: -1, when: inRetreat },
        { figure: 'om', amount: 1, when: (_self, foe) => foe.is.withdrawing || foe.routed },
      ],
    },
  },
  {
    id: 'sharpshooter',
    name: 'Sharpshooter',
    summary: '+2 OM on ranged attacks against a fortified unit, even once its Defense is worn to 0.',
    effects: {
      modifiers: [
        { figure: 'om', amount: 2, when: (_self, foe, occasion) => occasion === 'ranged' && foe.is.fortified },
      ],
    },
  },
  {
    id: 'triage',
    name: 'Triage',
    summary:
      'Once a battle, heal half of Unit HD at −4 OM for the phase. Healing Potions also heal that much more, at no cost.',
    effects: {
      traits: ['medics'],
      power: {
        phases: FIGHTING_PHASES,
        limit: 1,
        declare: (self) =>
          self.mark({ source: { kind: 'boon', key: 'triage' }, figure: 'om', amount: -4, lasts: 'phase' }),
        heal: (self) => timesHd(self, 1 / 2),
        advise: (self) => (wounds(self) >= timesHd(self, 1 / 2) && (!self.attacking || self.unitHd >= 8) ? '' : null),
      },
    },
  },
];
