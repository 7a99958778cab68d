import { plain, signed } from '../../1-core/text/format';
import { entryName } from '../../2-rules/catalogue/names';
import { STRATEGIES } from '../../2-rules/entries/strategies';
import type { Tactic } from '../../2-rules/model/entry';
import { ruleSetOf } from '../../3-war/campaign/rule-set';
import type { War } from '../../3-war/campaign/war';
import { type Audience, type Block, type Fact, numeric, type Printout, paragraph, section, table } from './printout';

/** What a table needs to fight a battle, on one page, under this campaign's house rules. */
export function tableReference(war: War, audience: Audience): Printout {
  const { name, houseRules } = war.settings;
  const { name: game, catalogue, sizes, words, guide } = ruleSetOf(war);
  const reminders = guide.reminders(houseRules);
  const priced = sizes.some(({ musterPrice }) => musterPrice > 0);
  const blocks = [
    ...section('A round', [facts(reminders.round)]),
    ...section('An attack', [facts(reminders.attack)]),
    ...section('Morale', [facts(reminders.morale)]),
    ...section('Strategy', [
      table(
        ['Strategy', numeric('OM'), numeric(words.ac), numeric('Damage')],
        STRATEGIES.map(({ name, om, ac, damage }) => [name, signed(om), signed(ac), signed(damage)]),
      ),
      paragraph('It moves one step freely. A longer jump needs a Morale check.'),
    ]),
    ...[...new Set(catalogue.tactics.map(schoolOf))].flatMap((school) =>
      section(school, [summaries(catalogue.tactics.filter((tactic) => schoolOf(tactic) === school))]),
    ),
    ...section('Conditions', [summaries(catalogue.conditions.filter(({ circumstance }) => !circumstance))]),
    ...section('Sizes', [
      table(
        ['Size', numeric('Soldiers'), numeric(words.rating), numeric(priced ? 'Muster BP' : 'Gear ×')],
        sizes.map(({ size, men, ratingModifier, musterPrice, multiplier }) => [
          size,
          plain(men),
          signed(ratingModifier),
          priced ? plain(musterPrice) : multiplier < 1 ? `1/${Math.round(1 / multiplier)}` : plain(multiplier),
        ]),
      ),
      paragraph(reminders.sizes),
    ]),
  ];
  return {
    kind: 'Table reference',
    title: game,
    subtitle: `As it is played in ${name}`,
    campaign: name,
    audience,
    blocks: [{ type: 'columns', blocks }],
  };
}

function schoolOf({ common, proficiency }: Tactic): string {
  if (proficiency) return entryName(proficiency);
  return common ? 'Common tactics' : 'Tactics to be learned';
}

function facts(list: Fact[]): Block {
  return { type: 'facts', facts: list };
}

function summaries(entries: readonly { name: string; summary: string }[]): Block {
  return facts(entries.map(({ name, summary }) => [name, summary]));
}
