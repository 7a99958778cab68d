import type { Article } from '../model/guide';
import type { Words } from '../model/words';
import { inWords } from '../model/words';

const BASICS = {
  bp: {
    name: 'BP',
    aliases: ['Build Points'],
    summary:
      'Build Points are a {polity}’s money. They pay for mustering {units}, for their gear and for their weekly upkeep.',
  },
  round: {
    name: 'A round',
    aliases: ['Phases'],
    summary:
      'A round has three phases: Tactics, Ranged and Melee. Within a phase all attacks are worked out first and then land together, so two {units} can fell each other.',
  },
  ending: {
    name: 'The end of a battle',
    aliases: ['Draw', 'Truce', 'Surrender'],
    summary:
      'A side with nobody on the field has lost. If both go in the same phase it is a draw. The GM can call a surrender or a truce at any time, and automatic play gives up as a draw after 100 rounds.',
  },
  commandersFate: {
    name: 'A commander’s fate',
    aliases: ['Ransom', 'Captive', 'Unlucky'],
    summary:
      'When {a unit} is destroyed, roll d100 for its commander, who is killed on 1–20, is captured on 21–70 and escapes on 71–100. A player character never rolls. A captive’s ransom is the {unit}’s Consumption. A commander who is ransomed twice may come to be thought unlucky.',
  },
  polityChecks: {
    name: '{Polity} checks',
    aliases: ['Control DC', 'Unrest'],
    summary:
      'Roll a d20, add the {polity}’s Economy, Loyalty or Stability, and take off its Unrest. The check passes if the total is at least the {polity}’s Control DC (Difficulty Class). A 1 on the die always fails, and a 20 always passes.',
  },
  taxes: {
    name: 'Taxes',
    summary: 'If a {polity} levies them, a passed Economy check at Upkeep brings in a third of its total.',
  },
} satisfies Record<string, Article>;

/** The articles that hold in every game, in the words of one. */
export function basicsIn(words: Words): Record<keyof typeof BASICS, Article> {
  const worded = Object.entries(BASICS).map(([key, article]) => [
    key,
    { ...article, name: inWords(words, article.name), summary: inWords(words, article.summary) },
  ]);
  return Object.fromEntries(worded);
}
