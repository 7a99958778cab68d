import { whole } from '../../../1-core/values/fields';
import { refuse } from '../../../1-core/values/result';
import { entryNames } from '../../../2-rules/catalogue/names';
import { MASS_COMBAT } from '../../../2-rules/mass-combat/rule-set';
import { named } from '../../../2-rules/model/lookup';
import type { Size } from '../../../2-rules/model/sizes';
import { sizeFor } from '../../../2-rules/troops/head-count';
import { figure, names } from '../../json/fields';
import { readHd, readSize } from '../../roster/mass-combat/values';
import type { Dialect } from './dialect';
import { readCell } from './dialect';

const unitKeys = {
  hd: figure('the soldiers’ HD').optional(),
  ac: whole(0, 100).optional(),
  move: whole(0, 999).optional(),
};
const commanderKeys = { proficiencies: names.optional() };

function sizeOf(given: string | number, at: string): Size {
  const known = MASS_COMBAT.sizes.flatMap(({ size, names }) => [size, ...names]);
  const size = readCell(given, at, readSize, known);
  return typeof size === 'string' ? size : (sizeFor(MASS_COMBAT, size) ?? refuse('That is too few men for a unit', at));
}

export const MASS_COMBAT_DIALECT: Dialect<typeof unitKeys, typeof commanderKeys> = {
  unitKeys,
  commanderKeys,
  readFields: ({ size, hd }, at) => ({
    size: sizeOf(size, `${at}.size`),
    hd: readCell(hd ?? refuse('Give the soldiers’ HD', `${at}.hd`), `${at}.hd`, (text) => readHd(text, {})),
  }),
  readLeader({ leadership = 10, proficiencies = [] }, at) {
    const known = proficiencies.map(
      (each, place) =>
        named(MASS_COMBAT.catalogue.proficiencies, each, 'a proficiency', `${at}.proficiencies.${place}`).id,
    );
    return { leadership, proficiencies: [...new Set(known)] };
  },
  writeUnit: (troops) => troops,
  writeLeader: (leader, boons) => ({ ...leader, proficiencies: entryNames(leader.proficiencies), boons }),
};
