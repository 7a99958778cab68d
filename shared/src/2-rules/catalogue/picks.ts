import { refuse } from '../../1-core/values/result';
import type { AbilityPick, ResourcePick } from '../troops/troops';
import { ABILITIES } from './abilities';
import { abilitiesWith } from './custom';
import type { CustomRule } from './custom-rule';
import { type Ability, keyOf } from './entry';
import { findNamed, fold, named } from './lookup';
import { RESOURCES } from './resources';

/** Reads `Regeneration (6)`, `Spellcasting (2, ranged)` or `Immunity (Poison)`, or refuses with the cause. */
export function readAbility(text: string, custom: readonly CustomRule[] = [], field?: string): AbilityPick {
  const abilities = abilitiesWith(custom);
  return checkAbility(readPick(abilities, text, 'an ability', field), custom, field);
}

/** Reads `Mounts (3)`, `Siege Engines (2)` or `Improved Weapons (Silver)`, or refuses with the cause. */
export function readResource(text: string, field?: string): ResourcePick {
  return checkResource(readPick(RESOURCES, text, 'a resource', field), field);
}

/** The pick under its proper key, with only what its entry takes; or a refusal that says what is missing. */
export function checkAbility(pick: AbilityPick, custom: readonly CustomRule[] = [], field?: string): AbilityPick {
  const abilities = abilitiesWith(custom);
  const entry = named(abilities, pick.key, 'an ability', field);
  const checked: AbilityPick = checkDetails(entry, pick, field);
  if (entry.tag?.namesAbility && pick.tag)
    checked.tag = named(abilities, pick.tag, `an ability, which ${entry.name} must name`, field).name;
  if (entry.ranged && pick.ranged) checked.ranged = true;
  return checked;
}

/** Whether the pick is an Immunity to this ability of the GM's own. */
export function isAbout({ key, tag }: AbilityPick, rule: CustomRule): boolean {
  if (tag === undefined || rule.kind !== 'ability' || fold(tag) !== fold(rule.name)) return false;
  return findNamed(ABILITIES, key)?.tag?.namesAbility ?? false;
}

export function checkResource(pick: ResourcePick, field?: string): ResourcePick {
  const { key, value: _value, tag: _tag, ...rest } = pick;
  return { ...checkDetails(named(RESOURCES, key, 'a resource', field), pick, field), ...rest };
}

/** An ability or a resource as a roster writes it. */
export function writePick(pick: AbilityPick | ResourcePick, custom: readonly CustomRule[] = []): string {
  const name = custom.find(({ id }) => id === pick.key)?.name ?? pick.key;
  const details = [pick.value, pick.tag, 'ranged' in pick && pick.ranged ? 'ranged' : undefined];
  const given = details.filter((detail) => detail !== undefined);
  return given.length > 0 ? `${name} (${given.join(', ')})` : name;
}

function readPick(list: readonly Ability[], text: string, what: string, field?: string): AbilityPick {
  const whole = findNamed(list, text);
  if (whole) return { key: keyOf(whole) };
  const open = text.indexOf('(');
  const bracketed = open >= 0 && text.trimEnd().endsWith(')');
  const entry = named(list, bracketed ? text.slice(0, open).trim() : text.trim(), what, field);
  const inside = text.trimEnd().slice(open + 1, -1);
  const pick: AbilityPick = { key: keyOf(entry) };
  if (entry.tag) return inside.trim() ? { ...pick, tag: inside.trim() } : pick;
  for (const detail of inside.split(/[,;]/).map((part) => part.trim())) {
    if (entry.ranged && fold(detail) === 'ranged') pick.ranged = true;
    else if (entry.value && pick.value === undefined && /^\d+$/.test(detail)) pick.value = Number(detail);
    else refuse(`${entry.name} does not take “${detail.slice(0, 80)}”. Write ${example(entry)}`, field);
  }
  return pick;
}

function checkDetails(entry: Ability, pick: AbilityPick, field?: string): Omit<AbilityPick, 'ranged'> {
  const checked: AbilityPick = { key: keyOf(entry) };
  if (entry.value) {
    const { label, least, most, usual } = entry.value;
    checked.value =
      pick.value ?? usual ?? refuse(`${entry.name} needs a number (${label}), as in ${example(entry)}`, field);
    if (checked.value < least || checked.value > most) {
      refuse(`${entry.name} takes a number from ${least} to ${most}, not ${checked.value}`, field);
    }
  }
  if (entry.tag?.required && !pick.tag) refuse(`${entry.name} needs a name in brackets: ${example(entry)}`, field);
  if (entry.tag && pick.tag) checked.tag = pick.tag;
  return checked;
}

function example({ name, value, tag, ranged }: Ability): string {
  if (ranged) return `${name} (2) or ${name} (2, ranged)`;
  if (value) return `${name} (2)`;
  return tag ? `${name} (${tag.label.toLowerCase()})` : `${name} alone`;
}
