import type { Boon, Holding, Modifier, Reading } from '../model/entry';
import { FIGHTING_PHASES } from '../model/entry';
import { isBloodied, timesRating, wounds } from '../model/fighter-api';

/** A bonus that doubles at a Leadership score. */
export function byLeadership({ leader }: Holding, threshold: number, bonus: number): number {
  return (leader?.leadership ?? 0) >= threshold ? 2 * bonus : bonus;
}

// Each game has its own Leadership at which these three double.

export function bloodiedButUnbroken(doublesAt: number): Boon {
  return {
    id: 'bloodied-but-unbroken',
    name: 'Bloodied but Unbroken',
    summary: `+1 OM at half hp or less; +2 with Leadership ${doublesAt} or more.`,
    effects: (holding) => ({
      modifiers: [{ figure: 'om', amount: byLeadership(holding, doublesAt, 1), when: isBloodied }],
    }),
  };
}

export function flexibleTactics(doublesAt: number): Boon {
  const when: Reading<boolean> = (_self, _foe, occasion) => occasion === 'tactic';
  return {
    id: 'flexible-tactics',
    name: 'Flexible Tactics',
    summary: `+5 on Morale checks to change tactic; +10 with Leadership ${doublesAt} or more.`,
    effects: (holding) => ({ modifiers: [{ figure: 'check', amount: byLeadership(holding, doublesAt, 5), when }] }),
  };
}

export function hitAndRun(doublesAt: number): Boon {
  const when: Reading<boolean> = (_self, _foe, occasion) => occasion === 'breakAway';
  return {
    id: 'hit-and-run',
    name: 'Hit and Run',
    summary: `One free attempt to withdraw, after either phase of round 1, at +2; +4 with Leadership ${doublesAt} or more. If it succeeds the {unit} leaves at once.`,
    effects: (holding) => ({
      modifiers: [{ figure: 'check', amount: byLeadership(holding, doublesAt, 2), when }],
      power: {
        phases: FIGHTING_PHASES,
        limit: 1,
        retreats: true,
        fault: (self) => (self.round > 1 ? 'Hit and Run works only in round 1. Use the Withdraw tactic' : null),
        finish: (self) => self.breakAway('hit-and-run', 'it struck and ran'),
        advise: (_self, losing) => (losing ? '' : null),
      },
    }),
  };
}

/** `large` names the smallest size that strips a hex. */
export function liveOffTheLand(large: string): Boon {
  return {
    id: 'live-off-the-land',
    name: 'Live off the Land',
    summary: `In a week for which it is declared, Consumption (to no less than 1) and Speed are halved. From ${large} up, {a unit} may strip its hex bare in 1d3 weeks.`,
    effects: {
      traits: ['forager'],
      weekly: {
        speed: (speed, week) => (week.livingOffTheLand ? speed / 2 : speed),
        consumption: (cost, week) => (week.livingOffTheLand && cost > 1 ? Math.floor(cost / 2) : cost),
      },
    },
  };
}

export const CUTS_DOWN_THE_FLEEING: Modifier = {
  figure: 'om',
  amount: 1,
  when: (_self, foe) => foe.is.withdrawing || foe.routed,
};

export const COMMON_BOONS: readonly Boon[] = [
  {
    id: 'sharpshooter',
    name: 'Sharpshooter',
    summary: '+2 OM on ranged attacks against a fortified {unit}, even once its Defense is worn to 0.',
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
      'Once a battle, heal half of {rating} at −4 OM for the phase. Healing Potions also heal that much more, at no cost.',
    effects: {
      traits: ['medics'],
      power: {
        phases: FIGHTING_PHASES,
        limit: 1,
        declare: (self) =>
          self.mark({ source: { kind: 'boon', key: 'triage' }, figure: 'om', amount: -4, lasts: 'phase' }),
        heal: (self) => timesRating(self, 1 / 2),
        advise: (self) =>
          wounds(self) >= timesRating(self, 1 / 2) && (!self.attacking || self.rating >= 8) ? '' : null,
      },
    },
  },
];
