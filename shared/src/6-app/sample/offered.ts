import type { RuleSetId } from '../../2-rules/model/shapes';

/** The samples as the Library offers them. */
export const SAMPLES_OFFERED: readonly { ruleSet: RuleSetId; name: string; about: string }[] = [
  { ruleSet: 'mass-combat', name: 'Open the sample war', about: 'Half a year in, with a battle ready to fight.' },
  {
    ruleSet: 'pathfinder',
    name: 'Open the Pathfinder sample',
    about: 'A young kingdom, two months into a border war.',
  },
];
