import { listed } from '../../1-core/text/format';
import { fold } from '../../1-core/text/near-name';
import type { EntryId } from '../../1-core/values/entry-ids';
import { refuse } from '../../1-core/values/result';
import type { Ability } from '../model/entry';
import { entryOf, findEntry, findNamed, named } from '../model/lookup';
import type { RuleSet } from '../model/rule-set';
import type { AbilityPick, ResourcePick } from '../model/troops';
import { RULE_SETS } from '../rule-sets/rule-sets';
import { abilitiesWith } from './custom';
import type { CustomRule } from './custom-rule';
import { entryName } from './names';

/** Reads `Regeneration (6)`, `Spellcasting (2, ranged)` or `Immunity (Poison)`, or refuses with the cause. */
export function readAbility(
  ruleSet: RuleSet,
  text: string,
  custom: readonly CustomRule[] = [],
  field?: string,
): AbilityPick {
  const abilities = abilitiesWith(ruleSet, custom);
  return checkAbility(ruleSet, readPick(abilities, text, 'an ability', field), custom, field);
}

/** Reads `Mounts (3)`, `Siege Engines (2)` or `Improved Weapons (Silver)`, or refuses with the cause. */
export function readResource(ruleSet: RuleSet, text: string, field?: string): ResourcePick {
  return checkResource(ruleSet, readPick(ruleSet.catalogue.resources, text, 'a resource', field), field);
}

/** The pick with only what its entry takes; or a refusal that says what is missing. */
export function checkAbility(
  ruleSet: RuleSet,
  pick: AbilityPick,
  custom: readonly CustomRule[] = [],
  field?: string,
): AbilityPick {
  const abilities = abilitiesWith(ruleSet, custom);
  const entry = entryOf(abilities, pick.key, 'an ability', field);
  const checked: AbilityPick = checkDetails(entry, pick, field);
  const about = abilityAbout(checked);
  if (about) entryOf(abilities, about, 'an ability', field);
  if (entry.ranged && pick.ranged) checked.ranged = true;
  return checked;
}

/** The ability that the pick is an Immunity to, if it is one. */
export function abilityAbout({ key, tag }: AbilityPick): EntryId | undefined {
  return tag !== undefined && tagOf(key)?.namesAbility ? (tag as EntryId) : undefined;
}

function tagOf(ability: EntryId): Ability['tag'] {
  return Object.values(RULE_SETS)
    .map(({ catalogue }) => findEntry(catalogue.abilities, ability))
    .find(Boolean)?.tag;
}

export function checkResource({ catalogue }: RuleSet, pick: ResourcePick, field?: string): ResourcePick {
  const { key, value: _value, tag: _tag, ...rest } = pick;
  return { ...checkDetails(entryOf(catalogue.resources, key, 'a resource', field), pick, field), ...rest };
}

/** An ability or a resource as a roster writes it. */
export function writePick(pick: AbilityPick | ResourcePick, custom: readonly CustomRule[] = []): string {
  return withDetails(entryName(pick.key, custom), detailsOf(pick, custom));
}

/** For people to read. An entry that is held several times is named once, as in "Immunity (Fear, Poison)". */
export function gatherPicks(
  picks: readonly AbilityPick[],
  custom: readonly CustomRule[] = [],
): { key: AbilityPick['key']; text: string }[] {
  return [...new Set(picks.map(({ key }) => key))].map((key) => {
    const details = picks.flatMap((pick) => (pick.key === key ? detailsOf(pick, custom) : []));
    return { key, text: withDetails(entryName(key, custom), details) };
  });
}

function withDetails(name: string, details: readonly (string | number)[]): string {
  return details.length > 0 ? `${name} (${details.join(', ')})` : name;
}

function detailsOf(pick: AbilityPick | ResourcePick, custom: readonly CustomRule[]): (string | number)[] {
  const { namesAbility, choices } = tagOf(pick.key) ?? {};
  const details = [
    pick.value,
    pick.tag && (namesAbility || choices) ? entryName(pick.tag as EntryId, custom) : pick.tag,
    'ranged' in pick && pick.ranged ? 'ranged' : undefined,
  ];
  return details.filter((detail) => detail !== undefined);
}

function readPick(list: readonly Ability[], text: string, what: string, field?: string): AbilityPick {
  const whole = findNamed(list, text);
  if (whole) return { key: whole.id };
  const open = text.indexOf('(');
  const bracketed = open >= 0 && text.trimEnd().endsWith(')');
  const entry = named(list, bracketed ? text.slice(0, open).trim() : text.trim(), what, field);
  const inside = text.trimEnd().slice(open + 1, -1);
  const pick: AbilityPick = { key: entry.id };
  const tag = inside.trim();
  if (entry.tag?.namesAbility && tag) {
    return { ...pick, tag: named(list, tag, `an ability, which ${entry.name} must name`, field).id };
  }
  if (entry.tag?.choices && tag) {
    return { ...pick, tag: named(entry.tag.choices, tag, `a choice of ${entry.name}`, field).id };
  }
  if (entry.tag) {
    const [, value, rest = tag] = (entry.value && /^(\d+)\s*(?:[,;]\s*|$)(.*)$/s.exec(tag)) || [];
    return { ...pick, ...(value && { value: Number(value) }), ...(rest && { tag: rest }) };
  }
  for (const detail of inside.split(/[,;]/).map((part) => part.trim())) {
    if (entry.ranged && fold(detail) === 'ranged') pick.ranged = true;
    else if (entry.value && pick.value === undefined && /^\+?\d+$/.test(detail)) pick.value = Number(detail);
    else refuse(`${entry.name} does not take “${detail.slice(0, 80)}”. Write ${example(entry)}`, field);
  }
  return pick;
}

function checkDetails(entry: Ability, pick: AbilityPick, field?: string): Omit<AbilityPick, 'ranged'> {
  const checked: AbilityPick = { key: entry.id };
  if (entry.value) {
    const { label, least, most, usual } = entry.value;
    checked.value =
      pick.value ?? usual ?? refuse(`${entry.name} needs a number (${label}), as in ${example(entry)}`, field);
    if (checked.value < least || checked.value > most) {
      refuse(`${entry.name} takes a number from ${least} to ${most}, not ${checked.value}`, field);
    }
  }
  if (entry.tag?.required && !pick.tag)
    refuse(`Say which ${entry.tag.label.toLowerCase()} the ${entry.name} is for: ${example(entry)}`, field);
  if (entry.tag?.choices && pick.tag)
    entryOf(entry.tag.choices, pick.tag as EntryId, `a choice of ${entry.name}`, field);
  if (entry.tag && pick.tag) checked.tag = pick.tag;
  return checked;
}

function example({ name, value, tag, ranged }: Ability): string {
  if (ranged) return `${name} (2) or ${name} (2, ranged)`;
  if (value) return `${name} (2)`;
  if (tag?.choices)
    return listed(
      tag.choices.slice(0, 2).map((choice) => `${name} (${choice.name})`),
      'or',
    );
  return tag ? `${name} (${tag.label.toLowerCase()})` : `${name} alone`;
}
