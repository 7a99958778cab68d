import type { Dice } from '../../1-core/dice/dice';
import { type Hex, hexName } from '../../1-core/hexes/hex';
import type { War } from '../campaign/war';
import { officeName } from '../government/offices';
import type { Town } from '../government/settlements/holdings';
import type { Sheet } from '../government/sheet';
import { type Happening, ruleOf, type Target } from './records';

/** An event's target, as its effects see it. A settlement brings its hex, and a hex its settlement. */
export interface Locale {
  war: War;
  sheet: Sheet;
  town: Town | undefined;
  /** Undefined for land that is kept as counts. */
  hex: Hex | undefined;
}

export function localeOf(war: War, sheet: Sheet, { place, hex }: Target): Locale {
  const town = sheet.holdings.towns.find((each) => each.place.id === place || (hex && each.place.hex === hex));
  return { war, sheet, town, hex: sheet.territory.hexes.length > 0 ? (hex ?? town?.place.hex) : undefined };
}

/** Empty for the whole polity. */
export function targetName(war: War, { place, hex, office }: Target): string {
  if (place) return war.get(place).name;
  return hex ? `Hex ${hexName(hex)}` : office ? officeName(office) : '';
}

/** Such as "Plague (Ford)". */
export function titleOf(war: War, happening: Happening): string {
  const target = targetName(war, happening);
  return `${ruleOf(war, happening.event).name}${target && ` (${target})`}`;
}

/** No die is rolled where there is no choice. */
export function pickOne<T>(dice: Dice, choices: readonly T[], label: string): T | undefined {
  return choices[choices.length > 1 ? dice.roll(1, choices.length, label) - 1 : 0];
}
