import { plain, signed } from '../../1-core/text/format';
import { entryName } from '../../2-rules/catalogue/names';
import { STRATEGIES } from '../../2-rules/entries/strategies';
import type { HouseRules } from '../../2-rules/model/house-rules';
import { ruleSetOf } from '../../3-war/campaign/rule-set';
import type { War } from '../../3-war/campaign/war';
import { type Audience, type Block, type Fact, numeric, type Printout, paragraph, section, table } from './printout';
import { known } from './troops';

const FUMBLES: Record<HouseRules['fumble'], string> = {
  full: 'A miss, and the attacker takes AC − check.',
  capped: 'A miss, and the attacker takes AC − check, up to its own Unit HD.',
  off: 'A miss, and nothing worse.',
};

const BLOODIED = 'it is hurt while at half of its hp or less';
const ROUT_TRIGGERS: Record<HouseRules['routChecks'], string> = {
  full: `Due when ${BLOODIED}; it drops to three quarters; a natural 20 hits it; half of its side is gone; it was ambushed; or its commander falls.`,
  half: `Due when ${BLOODIED}.`,
  off: 'Only when the GM calls for one.',
};

const ROUND: Fact[] = [
  [
    'Tactics',
    'Each unit takes a tactic, and stands in the line or in reserve. The first tactic is free. A change needs a Morale check, or d20 at or under Leadership − 3 with Battlefield Command.',
  ],
  ['Ranged', 'In round 1 all who can shoot do so. Later only reserves shoot, and their fumbles fall on a friend.'],
  ['Melee', 'Units in the line set a strategy and attack. All damage in a phase lands together.'],
];

/** What a table needs to fight a battle, on one page, under this campaign's house rules. */
export function tableReference(war: War, audience: Audience): Printout {
  const { name, houseRules } = war.settings;
  const { catalogue, sizes } = ruleSetOf(war);
  const blocks = [
    ...section('A round', [facts(ROUND)]),
    ...section('An attack', [facts(attackRules(houseRules))]),
    ...section('Morale', [facts(moraleRules(houseRules))]),
    ...section('Strategy', [
      table(
        ['Strategy', numeric('OM'), numeric('AC'), numeric('Damage')],
        STRATEGIES.map(({ name, om, ac, damage }) => [name, signed(om), signed(ac), signed(damage)]),
      ),
      paragraph('It moves one step freely. A longer jump needs a Morale check.'),
    ]),
    ...[...new Set(catalogue.tactics.map(({ proficiency }) => proficiency))].flatMap((proficiency) =>
      section(proficiency ? entryName(proficiency) : 'Common tactics', [
        summaries(catalogue.tactics.filter((tactic) => tactic.proficiency === proficiency)),
      ]),
    ),
    ...section('Conditions', [summaries(catalogue.conditions.filter(({ circumstance }) => !circumstance))]),
    ...section('Sizes', [
      table(
        ['Size', numeric('Soldiers'), numeric('Unit HD'), numeric('Muster BP')],
        sizes.map(({ size, men, ratingModifier, musterPrice }) => [
          size,
          plain(men),
          signed(ratingModifier),
          plain(musterPrice),
        ]),
      ),
      paragraph('Unit HD is also the OM. It gives 4 hp a point, and half of it is the weekly Consumption.'),
    ]),
  ];
  return {
    kind: 'Table reference',
    title: 'Mass Combat',
    subtitle: `As it is played in ${name}`,
    campaign: name,
    audience,
    blocks: [{ type: 'columns', blocks }],
  };
}

function attackRules({ fumble }: HouseRules): Fact[] {
  return [
    ['Check', 'd20 + OM must beat the target’s AC. The damage is the margin, plus any bonus, and at least 1.'],
    ['Natural 20', 'Twice the damage, or 1 if it still falls short.'],
    ['Natural 1', FUMBLES[fumble]],
  ];
}

function moraleRules({ moraleDice, routChecks, partingAttack }: HouseRules): Fact[] {
  return known([
    [
      'Check',
      `${moraleDice} at or under Morale: −2 at three quarters of its hp or less, −4 at half or less, +1 if Lawful, −1 if Chaotic.`,
    ],
    ['Rout check', `${ROUT_TRIGGERS[routChecks]} A unit that fails leaves the field and loses 1 Morale.`],
    ['Parting attack', partingAttack && 'Each enemy that targeted a routing unit attacks it once more.'],
  ]);
}

function facts(list: Fact[]): Block {
  return { type: 'facts', facts: list };
}

function summaries(entries: readonly { name: string; summary: string }[]): Block {
  return facts(entries.map(({ name, summary }) => [name, summary]));
}
