import { counted, plain, signed } from '../../1-core/text/format';
import type { CustomRule } from '../../2-rules/catalogue/custom-rule';
import { writePick } from '../../2-rules/catalogue/picks';
import type { Figures } from '../../2-rules/figures/troop-figures';
import type { Size } from '../../2-rules/model/sizes';
import type { Troops } from '../../2-rules/model/troops';
import { SIZE_TABLE } from '../../2-rules/troops/sizes';
import { dateOf, weekOf } from '../../3-war/calendar/dates';
import type { War } from '../../3-war/campaign/war';
import { type Fact, numeric } from './printout';

/** What stands in a cell for a figure that is secret. */
export const SECRET = '?';

export function sizeInWords(size: Size): string {
  return `Size ${size}, ${counted(SIZE_TABLE[size].men, 'soldier')}`;
}

/** A unit's gear and abilities, by name. */
export function kitOf({ resources, abilities }: Troops, custom: readonly CustomRule[]): string[] {
  return [...resources, ...abilities].map((pick) => writePick(pick, custom));
}

/** The headings over `fightingFigures`. */
export const FIGHTING_COLUMNS = [numeric('HD', 5), numeric('AC', 5), numeric('OM', 5), numeric('Morale', 9)];

export function fightingFigures({ rating, ac, om, morale }: Figures): Fact[] {
  return [
    ['HD', plain(rating.value)],
    ['AC', plain(ac.value)],
    ['OM', signed(om.value)],
    ['Morale', plain(morale.value)],
  ];
}

export function todayOf(war: War): string {
  return `${dateOf(war.settings.calendar, war.day)}, week ${weekOf(war.day)}`;
}

/** The facts that have something to say. */
export function known(facts: [string, string | null | undefined | false][]): Fact[] {
  return facts.filter((fact): fact is Fact => Boolean(fact[1]));
}
