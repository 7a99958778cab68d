import { basicsIn } from '../../entries/basics';
import type { Article, Guide } from '../../model/guide';
import type { HouseRules } from '../../model/house-rules';
import { WORDS } from '../words';

const BASICS = basicsIn(WORDS);

const ARMY_RULES: Article[] = [
  BASICS.bp,
  {
    name: 'ACR',
    aliases: ['Army Challenge Rating', 'CR'],
    summary:
      'An army’s Challenge Rating is the CR of one soldier, moved by its size along the ladder 1/8, 1/6, 1/4, 1/3, 1/2, 1, 2, 3 and so on. A fraction counts as 0 in a sum, and as 1 in a heal. Below 1/8, the army is too weak to take the field.',
  },
  {
    name: 'Hit points',
    aliases: ['hp'],
    summary:
      'An army’s hit points (hp) are its ACR times the average of its soldiers’ hit die, rounded down, and at least 1. They measure how long the whole army holds together, not anyone’s wounds.',
  },
  {
    name: 'OM',
    aliases: ['Offense Modifier'],
    summary:
      'The Offense Modifier is what an army adds to its d20 when it attacks. It starts as the ACR. Gear, abilities, orders and conditions then change it.',
  },
  {
    name: 'DV',
    aliases: ['Defense Value'],
    summary: 'The Defense Value is the number that an attack must beat. It starts as 10 + the ACR.',
  },
  {
    name: 'Morale score',
    summary:
      'It runs from −4 to +4, and a new army has 0. Take off 2 while the army is owed pay, and 1 if its commander is unlucky.',
  },
  {
    name: 'Speed',
    summary:
      'How many 12-mile hexes an army marches in a day: one for each 15 feet of its soldiers’ speed, and at least 1. Armies that march together go at the pace of the slowest.',
  },
  {
    name: 'Consumption',
    summary:
      'The Build Points (BP) that an army costs each week: half of its ACR, and at least 1. Its gear adds to that. Except for engines and potions, the amount is scaled by the army’s size, as prices are.',
  },
  {
    name: 'Printed figures',
    aliases: ['As printed'],
    summary:
      'A published army often differs from these formulas, and its printed figures stand. The difference is shown as a term named As printed, and later gear and changes of size add to it. Edit the army to change or clear them.',
  },
  {
    name: 'Tactics known',
    summary:
      'Every army can use Standard and Withdraw. It learns others by victory, up to half of its ACR. A printed tactic counts, and is known even past that number. Tactician and a commander’s Bonus Tactic do not count.',
  },
  {
    name: 'Commanders',
    aliases: ['Charisma', 'Profession (soldier)', 'Leadership'],
    summary:
      'A commander leads one army, and adds their Charisma modifier and a fifth of their ranks in Profession (soldier) to its Morale checks. They can learn one boon, and another for every five ranks. Their Leadership decides which boons are open to them, and how strong some are.',
  },
];

function battleRules({ routChecks, partingAttack }: HouseRules): Article[] {
  const due =
    routChecks === 'off'
      ? 'None falls due by itself, though fear still works and the GM can call for one.'
      : 'One is due when an army is hurt in a phase and is left with no more hp than its ACR.';
  return [
    BASICS.round,
    {
      name: 'An attack',
      aliases: ['Offense check', 'Damage'],
      summary:
        'Roll a d20 and add the attacker’s Offense Modifier (OM). The attack hits if the total is more than the target’s Defense Value (DV), and the difference is the damage. A damage bonus never turns a miss into a hit, and a hit deals at least 1.',
    },
    {
      name: 'Natural 20',
      aliases: ['Critical'],
      summary:
        'When the d20 itself shows 20 and the total still does not beat the DV, the attack deals exactly 1. Its damage is never doubled.',
    },
    {
      name: 'Natural 1',
      aliases: ['Setback'],
      summary:
        'When the d20 itself shows 1, the attack still hits if its total beats the DV. Either way the army loses its next attack, though it keeps its target and works its siege engines.',
    },
    {
      name: 'Line and reserve',
      summary:
        'Each army stands in the line or in reserve. In round 1 every army that can shoot does. After that only reserves shoot. Reserves stay out of the melee until nobody is left in the line.',
    },
    {
      name: 'Changing tactic',
      summary:
        'An army takes its first tactic without a check. To change it, the army must pass a Morale check at DC 15. Changing to Withdraw takes no check.',
    },
    {
      name: 'Changing strategy',
      summary:
        'The strategies run in order from the most defensive to the most reckless. An army takes its first without a check, and may move to the next one in each Melee phase. A longer jump takes a Morale check at DC 20.',
    },
    {
      name: 'Morale checks',
      aliases: ['DC', 'Opposed checks'],
      summary:
        'Roll a d20, and add the army’s Morale score, its commander’s bonuses and any modifiers. The check passes if the total is at least the Difficulty Class (DC). In an opposed check, the army that began it must beat the other’s total. No roll passes or fails by itself.',
    },
    {
      name: 'Rout checks',
      summary: `A rout check is a Morale check at DC 15, and an army that fails it flees the field. ${due}`,
    },
    {
      name: 'Parting attack',
      summary: partingAttack
        ? 'Every standing enemy strikes a routing army once more as it flees. That attack deals damage, and does nothing else.'
        : 'There is none in this campaign: a routing army gets clean away.',
    },
    BASICS.ending,
  ];
}

const AFTERMATH_RULES: Article[] = [
  {
    name: 'Victorious',
    aliases: ['Learning a tactic'],
    summary:
      'Each winner still on the field recovers to at least as many hp as its ACR. One Loyalty check can raise its Morale by 1 and teach it a tactic, and a second can teach its commander a boon.',
  },
  {
    name: 'Experience',
    aliases: ['XP'],
    summary:
      'Each enemy army that is beaten is worth the XP of a creature whose CR is its ACR. The battle’s report gives the sum. Armies themselves gain no levels.',
  },
  {
    name: 'Destroyed',
    aliases: ['Defeated'],
    summary:
      'An army that falls is gone, gear and all, whichever side wins. Its kingdom loses Economy, Loyalty and Stability according to its size.',
  },
  {
    name: 'Routed',
    summary:
      'It loses 1 base Morale, and recovers to at least as many hp as its ACR. It can still march, rest and defend itself, but joins no attack until its kingdom passes a Loyalty check for it. The check is made once a kingdom turn, at the Upkeep that ends the month.',
  },
  BASICS.commandersFate,
];

const WEEK_RULES: Article[] = [
  BASICS.polityChecks,
  {
    name: 'Upkeep',
    summary:
      'Upkeep comes every seventh day. Each kingdom takes its income and pays its standing costs, then its armies’ Consumption, and then any back pay. Armies whose Morale has given out desert. Last come the checks for routed armies, and cures.',
  },
  {
    name: 'Pay and arrears',
    aliases: ['Unpaid'],
    summary:
      'Armies are paid in the kingdom’s pay order, each in full or not at all. A week that is missed is owed as arrears. Arrears cost an army 2 Morale, however many weeks are owed, until all are paid.',
  },
  {
    name: 'Desertion',
    summary: 'At Morale −5 or less, an army leaves with its gear.',
  },
  {
    name: 'A lost commander',
    summary:
      'An army has an unexceptional commander of its own unless it has lost a named one. It then loses 1 Morale a week, or costs double Consumption, until it has another or promotes one of its soldiers.',
  },
  {
    name: 'Reserve armies',
    summary:
      'An army that is kept in reserve in a settlement pays its Consumption once a month, and not every week. It needs a building to itself: a Watchtower for a Small army, a Barracks for a Medium, a Castle for a Large or a Garrison for a Huge. Religious troops can use a Temple as a Watchtower, and a Cathedral as a Barracks.',
  },
  {
    name: 'Combining armies',
    summary:
      'Two like armies of one size become one of the next size. It has their average share of hp and their average Morale, and only the tactics and resources that both had.',
  },
  {
    name: 'Splitting an army',
    summary:
      'It becomes two armies of the next size down. Each loses 1 Morale, and keeps its share of hp, the tactics and the resources.',
  },
  {
    name: 'Reforming an army',
    summary:
      'An army with half of its hp or less can become one of the next size down, with all its hp. It loses 1 Morale.',
  },
  BASICS.taxes,
  {
    name: 'Rest',
    aliases: ['Healing', 'Recovery'],
    summary:
      'On a day with no march and no battle, an army regains as many hp as its ACR. It regains as many again if its kingdom passes that day’s Loyalty check, unless the campaign has switched the check off. An army that is cut off recovers only to half of its hp.',
  },
];

export const chapters: Guide['chapters'] = (houseRules) => ({
  units: ARMY_RULES,
  battle: battleRules(houseRules),
  aftermath: AFTERMATH_RULES,
  week: WEEK_RULES,
});
