import { MAX_NAME_LENGTH } from '../../1-core/values/fields';
import type { War } from '../campaign/war';

/** A name for more troops like each of these: "Pikes 2", "Pikes 3", passing over those in use or `reserved`. */
export function numberedNames(war: War, names: readonly string[], reserved: readonly string[] = []): string[] {
  const taken = new Set([...reserved, ...war.all('unit').map((unit) => unit.name)]);
  return names.map((name) => {
    const stem = name.replace(/ \d+$/, '');
    for (let number = 2; ; number++) {
      const next = `${stem.slice(0, MAX_NAME_LENGTH - 1 - String(number).length)} ${number}`;
      if (taken.has(next)) continue;
      taken.add(next);
      return next;
    }
  });
}
