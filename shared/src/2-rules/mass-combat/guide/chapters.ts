import { basicsIn } from '../../entries/basics';
import type { Article, Guide } from '../../model/guide';
import type { HouseRules } from '../../model/house-rules';
import { WORDS } from '../words';

const BASICS = basicsIn(WORDS);

const GEAR_UPKEEP: Record<HouseRules['resourceUpkeep'], string> = {
  flat: 'Its gear adds to that, by the same amount at any size.',
  scaled:
    'Its gear adds to that. Except for engines and potions, the amount is scaled by the unit’s size, as prices are.',
};

const FUMBLES: Record<HouseRules['fumble'], string> = {
  full: 'The attack misses, and the attacker loses as many hp as its total fell short of the AC.',
  capped:
    'The attack misses, and the attacker loses as many hp as its total fell short of the AC, but no more than its own Unit HD.',
  off: 'The attack misses, and nothing worse happens.',
};

const ROUT_CHECKS: Record<HouseRules['routChecks'], string> = {
  full: 'One is due when a unit is hurt while at half of its hp or less, first drops to three quarters of its hp, is hit by a natural 20, sees half of its side gone, has been ambushed, or loses its commander.',
  half: 'One is due only when a unit is hurt while at half of its hp or less.',
  off: 'None falls due by itself, though fear still works and the GM can call for one.',
};

function unitRules({ resourceUpkeep }: HouseRules): Article[] {
  return [
    BASICS.bp,
    {
      name: 'Unit HD',
      summary:
        'HD stands for Hit Dice. A unit’s HD is the HD of one of its soldiers plus the modifier for its size. A sum of 0 counts as ½. With less than that, the unit is too weak to take the field.',
    },
    {
      name: 'Hit points',
      aliases: ['hp'],
      summary:
        'A unit has four hit points (hp) for each Unit HD. They measure how long the whole unit holds together, not anyone’s wounds.',
    },
    {
      name: 'OM',
      aliases: ['Offense Modifier'],
      summary:
        'The Offense Modifier is what a unit adds to its d20 when it attacks. It starts as the Unit HD, rounded down. Gear, abilities, orders and conditions then change it.',
    },
    {
      name: 'AC',
      aliases: ['Armor Class'],
      summary:
        'Armor Class is the number that an attack must beat. Higher is better, and 10 is unarmoured. To convert an AC from a game in which lower is better, take it from 20.',
    },
    {
      name: 'Morale score',
      summary:
        'Start with the unit’s base Morale, and add its commander’s Leadership adjustment and boons, up to 20 in all. Then take off 2 for each unpaid week, and 1 if the commander is unlucky.',
    },
    {
      name: 'Speed',
      summary:
        'How many hexes a unit marches in a day. It is a third of the troops’ move, and at least 1. Units that march together go at the pace of the slowest.',
    },
    {
      name: 'Consumption',
      summary: `The Build Points (BP) that a unit costs each week: half of its Unit HD, and at least 1. ${GEAR_UPKEEP[resourceUpkeep]}`,
    },
    {
      name: 'Commanders',
      summary:
        'A commander leads one unit. Their Leadership changes its Morale, their proficiencies give it more tactics, and all of their boons apply at once. A commander can learn one boon for every two levels, rounded up.',
    },
  ];
}

function battleRules({ fumble, moraleDice, routChecks, partingAttack }: HouseRules): Article[] {
  return [
    BASICS.round,
    {
      name: 'An attack',
      aliases: ['Offense check', 'Damage'],
      summary:
        'Roll a d20 and add the attacker’s Offense Modifier (OM). The attack hits if the total is more than the target’s Armor Class (AC), and the difference is the damage. A damage bonus never turns a miss into a hit, and a hit deals at least 1.',
    },
    {
      name: 'Natural 20',
      aliases: ['Critical'],
      summary:
        'When the d20 itself shows 20, the attack deals double damage. If the total still does not beat the AC, it deals exactly 1.',
    },
    {
      name: 'Natural 1',
      aliases: ['Fumble'],
      summary: `When the d20 itself shows 1, it is a fumble. ${FUMBLES[fumble]}`,
    },
    {
      name: 'Line and reserve',
      aliases: ['Firing into melee'],
      summary: `Each unit stands in the line or in reserve. In round 1 every unit that can shoot does. After that only reserves shoot${fumble === 'off' ? '' : ', and the damage of their fumbles falls on the friend who is fighting their target'}. Reserves stay out of the melee until nobody is left in the line.`,
    },
    {
      name: 'Changing tactic',
      aliases: ['Battlefield Command'],
      summary:
        'A unit takes its first tactic without a check. To change it, the unit must pass a Morale check. A commander with Battlefield Command can instead roll a d20, and succeeds on Leadership − 3 or less, but never on a 20. Changing to Withdraw takes no check.',
    },
    {
      name: 'Changing strategy',
      summary:
        'The strategies run in order from the most defensive to the most reckless. A unit takes its first without a check, and may move to the next one in each Melee phase. A longer jump takes a Morale check.',
    },
    {
      name: 'Morale checks',
      summary: `Roll ${moraleDice}. The check passes if the roll is no more than the unit’s Morale score with its modifiers. These are −2 at three quarters of its hp or less (−4 at half or less), +1 if it is Lawful and −1 if it is Chaotic. No roll passes or fails by itself.`,
    },
    {
      name: 'Rout checks',
      summary: `A rout check is a Morale check, and a unit that fails it flees the field. ${ROUT_CHECKS[routChecks]} A unit makes at most one in a phase.`,
    },
    {
      name: 'Parting attack',
      summary: partingAttack
        ? 'Each enemy that targeted a routing unit strikes it once more as it flees.'
        : 'There is none in this campaign: a routing unit gets clean away.',
    },
    BASICS.ending,
  ];
}

const AFTERMATH_RULES: Article[] = [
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
  BASICS.commandersFate,
];

const WEEK_RULES: Article[] = [
  BASICS.polityChecks,
  {
    name: 'Upkeep',
    summary:
      'Upkeep comes every seventh day. Each polity takes its income and pays its standing costs, then its units’ Consumption, and then any back pay. Units with no Morale left desert. Last come the checks for routed units, one check for healing, and cures.',
  },
  {
    name: 'Pay and arrears',
    aliases: ['Unpaid'],
    summary:
      'Units are paid in the polity’s pay order, each in full or not at all. A week that is missed is owed as arrears, and costs the unit 2 Morale until all of its arrears are paid.',
  },
  {
    name: 'Desertion',
    aliases: ['Rebellion'],
    summary:
      'At Morale 0 a unit leaves with its gear. A Chaotic one rebels instead, and stays in the field under no polity.',
  },
  BASICS.taxes,
  {
    name: 'Rest',
    aliases: ['Healing', 'Recovery'],
    summary:
      'On a day with no march and no battle, a unit regains as many hp as its Unit HD. It regains as many again when its polity passes the weekly Loyalty check. A unit that is cut off recovers only to half of its hp.',
  },
];

export const chapters: Guide['chapters'] = (houseRules) => ({
  units: unitRules(houseRules),
  battle: battleRules(houseRules),
  aftermath: AFTERMATH_RULES,
  week: WEEK_RULES,
});
