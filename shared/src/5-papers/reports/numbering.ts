import type { Bearer } from '../../3-war/battle/reveal';
import type { War } from '../../3-war/campaign/war';
import type { Audience } from './printout';
import { sightOf } from './secrets';

const NUMBER = / (\d+)$/;

/** A name without the number that tells it from its namesakes. */
export function stemOf(name: string): string {
  return name.replace(NUMBER, '');
}

export function unitNames(war: War, audience: Audience): Bearer[] {
  return war.all('unit').map((unit) => ({ name: unit.name, known: sightOf(war, audience, unit) !== 'unknown' }));
}

/**
 * The app numbers a newcomer whose name is taken, so "Trolls 2" would give away a hidden "Trolls". This gives each name
 * as it would have been had the hidden bearers never existed. `everyone` is asked only once a number turns up.
 */
export function renumberer(everyone: () => readonly Bearer[]): (name: string) => string {
  let families: Map<string, Bearer[]> | undefined;
  return (name) => {
    const [stem, number] = [stemOf(name), numberOf(name)];
    if (number <= 1) return name;
    families ??= familiesOf(everyone());
    const family = families.get(stem.toLowerCase()) ?? [];
    const first = family.find((each) => numberOf(each.name) === 1);
    // With no first of its name, as in "Legion 9", the number is the GM's own.
    if (!first) return name;
    const numbers = (known: boolean): Set<number> =>
      new Set(family.filter((each) => each.known === known).map((each) => numberOf(each.name)));
    const inSight = numbers(true);
    const place = number - [...numbers(false)].filter((each) => each < number && !inSight.has(each)).length;
    return place === 1 && !NUMBER.test(first.name) ? stem : `${stem} ${place}`;
  };
}

function numberOf(name: string): number {
  return Number(NUMBER.exec(name)?.[1] ?? 1);
}

function familiesOf(bearers: readonly Bearer[]): Map<string, Bearer[]> {
  const families = new Map<string, Bearer[]>();
  for (const bearer of bearers) {
    const stem = stemOf(bearer.name).toLowerCase();
    if (!families.get(stem)?.push(bearer)) families.set(stem, [bearer]);
  }
  return families;
}
