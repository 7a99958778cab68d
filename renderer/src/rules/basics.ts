import type { Named } from '@warledger/shared/catalogue/entry';

// The rules that belong to no one catalogue entry.

export const UNIT_RULES: Named[] = [
  {
    name: 'Unit HD',
    summary:
      'The soldiers’ HD plus the modifier for the unit’s size. A sum of 0 counts as ½. Below that the unit is not viable and stays off the field.',
  },
  {
    name: 'Hit points',
    aliases: ['hp'],
    summary: 'Four for each Unit HD. They measure how long the whole unit holds together, not anyone’s wounds.',
  },
  {
    name: 'OM',
    aliases: ['Offense Modifier'],
    summary:
      'What a unit adds to its d20 when it attacks: its Unit HD, rounded down, with gear, abilities, orders and conditions on top.',
  },
  {
    name: 'AC',
    aliases: ['Armor Class'],
    summary:
      'The number that an attack must beat. It ascends: 10 is unarmoured. An old descending AC converts as 20 − AC.',
  },
  {
    name: 'Morale score',
    summary:
      'Base Morale, plus the commander’s Leadership adjustment and boons, to a cap of 20. Then −2 for each unpaid week, and −1 under an unlucky commander.',
  },
  {
    name: 'Speed',
    summary:
      'Hexes in a day’s march: a third of the troops’ move, and at least 1. A column goes at the pace of its slowest unit.',
  },
  {
    name: 'Consumption',
    summary: 'The BP that a unit costs each week: half of its Unit HD, at least 1, and then whatever its gear adds.',
  },
  {
    name: 'Commanders',
    summary:
      'One commander leads one unit. Leadership moves its Morale, proficiencies unlock tactics, and boons apply all at once. A commander can learn one boon for every two levels, rounded up.',
  },
];

export const BATTLE_RULES: Named[] = [
  {
    name: 'A round',
    aliases: ['Phases'],
    summary:
      'Tactics phase, Ranged phase, Melee phase. Within a phase all attacks are worked out first and then land together, so two units can fell each other.',
  },
  {
    name: 'An attack',
    aliases: ['Offense check', 'Damage'],
    summary:
      'Roll d20 + OM. It hits only if that is more than the target’s AC, and deals the difference. Damage bonuses never turn a miss into a hit, and a hit deals at least 1.',
  },
  {
    name: 'Natural 20',
    aliases: ['Critical'],
    summary: 'Double damage. If even a 20 does not beat the AC, it deals exactly 1.',
  },
  {
    name: 'Natural 1',
    aliases: ['Fumble'],
    summary: 'The attack misses, and the attacker loses as many hp as its check fell short of the AC.',
  },
  {
    name: 'Line and reserve',
    aliases: ['Firing into melee'],
    summary:
      'In round 1 everyone who can shoot does. After that only reserves shoot, and their fumbles fall on the friend fighting their target. Reserves are out of the melee until nobody is left in the line.',
  },
  {
    name: 'Changing tactic',
    aliases: ['Battlefield Command'],
    summary:
      'The first tactic is free. A change takes a Morale check, or Battlefield Command: d20 at or under Leadership − 3, where a 20 fails. Switching to Withdraw takes no check.',
  },
  {
    name: 'Changing strategy',
    summary:
      'The first strategy is free, and so is one step along the track in each Melee phase. A longer jump takes a Morale check.',
  },
  {
    name: 'Morale checks',
    summary:
      'Roll 2d10 at or under the Morale score plus modifiers: −2 at three quarters of its hp or less, or −4 at half or less; +1 if Lawful and −1 if Chaotic. No roll passes or fails by itself.',
  },
  {
    name: 'Rout checks',
    summary:
      'At most one a phase. One is due when a unit is hurt while at half hp or less, first drops to three quarters, takes a natural 20, sees half of its side gone, has been ambushed, or loses its commander. Failing it routs the unit.',
  },
  {
    name: 'The end of a battle',
    aliases: ['Draw', 'Truce', 'Surrender'],
    summary:
      'A side with nobody on the field has lost. If both go in the same phase it is a draw. The GM can call a surrender or a truce at any time, and automatic play gives up as a draw after 100 rounds.',
  },
];

export const AFTERMATH_RULES: Named[] = [
  {
    name: 'Victorious',
    aliases: ['Levelling', 'Wins'],
    summary:
      'Each winner still on the field counts a win, and gains a level once it has twice its level in wins. One Loyalty check can raise its Morale by 1, and a second can teach its commander a boon.',
  },
  {
    name: 'Regrouped',
    aliases: ['Defeated'],
    summary:
      'A unit that fell on the winning side comes back one size smaller, with hp equal to its new Unit HD. If no viable size is left, it disbands.',
  },
  {
    name: 'Destroyed',
    summary:
      'A unit that fell on the losing side is gone, gear and all. Its polity loses Economy, Loyalty and Stability according to its size.',
  },
  {
    name: 'Routed',
    summary:
      'It loses 1 base Morale. It can still march, rest and defend itself, but joins no attack until its polity passes a Loyalty check for it at an Upkeep.',
  },
  {
    name: 'A commander’s fate',
    aliases: ['Ransom', 'Captive', 'Unlucky'],
    summary:
      'When a unit is destroyed, d100: 1–20 killed, 21–70 captured, 71–100 escapes. A player character never rolls. The ransom is the unit’s Consumption, and a second ransom can earn a name for bad luck.',
  },
];

export const WEEK_RULES: Named[] = [
  {
    name: 'Polity checks',
    aliases: ['Control DC', 'Unrest'],
    summary:
      'd20 + Economy, Loyalty or Stability − Unrest, needing the Control DC or more. A 1 always fails and a 20 always passes.',
  },
  {
    name: 'Upkeep',
    summary:
      'Every seventh day, in order: income and standing costs, Consumption, arrears, desertion, routed units’ checks, one healing check, and cures.',
  },
  {
    name: 'Pay and arrears',
    aliases: ['Unpaid'],
    summary:
      'Units are paid in pay order, each in full or not at all. A missed week joins the unit’s arrears and costs it 2 Morale until all are cleared.',
  },
  {
    name: 'Desertion',
    aliases: ['Rebellion'],
    summary:
      'At Morale 0 a unit leaves with its gear. A Chaotic one rebels instead, and stays in the field under no polity.',
  },
  {
    name: 'Taxes',
    summary: 'If a polity levies them, a passed Economy check at Upkeep brings in a third of its total.',
  },
  {
    name: 'Rest',
    aliases: ['Healing', 'Recovery'],
    summary:
      'A day with no march and no battle restores Unit HD in hp. So does the polity’s weekly Loyalty check, if passed. A unit that is cut off recovers only to half.',
  },
];
