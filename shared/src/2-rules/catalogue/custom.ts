import { listed, signed } from '../../1-core/text/format';
import type { Ability, Boon, Pickable, Reading } from '../model/entry';
import { againstCasters, atRange, inMelee } from '../model/entry';
import { isBloodied } from '../model/fighter-api';
import type { RuleSet } from '../model/rule-set';
import { inWords } from '../model/words';
import { type CustomRule, RULE_WHENS, type RuleEffect, type RuleFigure, type RuleWhen } from './custom-rule';

/** These and the labels of `WHENS` are to be put `inWords`. */
export const RULE_FIGURE_LABELS: Record<RuleFigure, string> = {
  om: 'OM',
  ac: '{ac}',
  damage: 'damage',
  morale: 'Morale',
  check: 'on Morale checks',
  speed: 'Speed',
  consumption: 'Consumption',
};

interface When {
  label: string;
  holds?: Reading<boolean>;
  /** It means something only in an attack. */
  attack?: boolean;
}

export const WHENS: Record<RuleWhen, When> = {
  always: { label: 'always' },
  firstRound: { label: 'in round 1', holds: (self) => self.round === 1 },
  laterRounds: { label: 'after round 1', holds: (self) => self.round > 1 },
  bloodied: { label: 'at half hp or less', holds: isBloodied },
  unhurt: { label: 'at full hp', holds: (self) => self.state.hp === self.maxHp },
  fortified: { label: 'behind fortifications', holds: (self) => self.is.fortified },
  inDarkness: { label: 'in darkness or dim light', holds: (self) => self.is.inDarkness },
  inReserve: { label: 'in reserve', holds: (self) => self.state.reserve },
  melee: { label: 'in melee', attack: true, holds: inMelee },
  ranged: { label: 'at range', attack: true, holds: atRange },
  againstMounted: { label: 'against mounted {units}', attack: true, holds: (_self, foe) => foe.is.mounted },
  againstCasters: { label: 'against casters', attack: true, holds: againstCasters },
  againstUndead: { label: 'against the undead', attack: true, holds: (_self, foe) => foe.is.undead },
  againstFlyers: { label: 'against flyers', attack: true, holds: (_self, foe) => foe.is.flying },
  againstFortified: { label: 'against fortified {units}', attack: true, holds: (_self, foe) => foe.is.fortified },
  againstLarger: { label: 'against larger {units}', attack: true, holds: (self, foe) => foe.men > self.men },
  againstSmaller: { label: 'against smaller {units}', attack: true, holds: (self, foe) => foe.men < self.men },
};

/** The times that make sense for a figure. */
export function whensFor(figure: RuleFigure): RuleWhen[] {
  if (figure === 'speed' || figure === 'consumption') return ['always'];
  return RULE_WHENS.filter((when) => !WHENS[when].attack || (figure !== 'morale' && figure !== 'check'));
}

/** "+2 OM against mounted units and −1 Speed." */
export function describeEffects({ words }: RuleSet, effects: readonly RuleEffect[]): string {
  const parts = effects.map(({ figure, amount, when }) =>
    [signed(amount), RULE_FIGURE_LABELS[figure], ...(when === 'always' ? [] : [WHENS[when].label])].join(' '),
  );
  return inWords(words, `${listed(parts)}.`);
}

export function compileRule(ruleSet: RuleSet, { id, name, description, effects }: CustomRule): Pickable {
  return {
    id,
    name,
    summary: `${describeEffects(ruleSet, effects)} ${description}`.trim(),
    effects: { modifiers: effects.map(({ figure, amount, when }) => ({ figure, amount, when: WHENS[when].holds })) },
  };
}

/** The built-in abilities and the GM's. To offer a choice, pass only the rules that are not retired. */
export function abilitiesWith(ruleSet: RuleSet, custom: readonly CustomRule[]): readonly Ability[] {
  return [...ruleSet.catalogue.abilities, ...compiled(ruleSet, custom, 'ability')];
}

export function boonsWith(ruleSet: RuleSet, custom: readonly CustomRule[]): readonly Boon[] {
  return [...ruleSet.catalogue.boons, ...compiled(ruleSet, custom, 'boon')];
}

function compiled(ruleSet: RuleSet, custom: readonly CustomRule[], kind: CustomRule['kind']): Pickable[] {
  return custom.flatMap((rule) => (rule.kind === kind ? [compileRule(ruleSet, rule)] : []));
}
