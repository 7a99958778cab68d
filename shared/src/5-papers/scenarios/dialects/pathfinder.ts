import { defined } from '../../../1-core/values/defined';
import type { EntryId } from '../../../1-core/values/entry-ids';
import { whole } from '../../../1-core/values/fields';
import { refuse } from '../../../1-core/values/result';
import { entryName, entryNames } from '../../../2-rules/catalogue/names';
import { natureOf } from '../../../2-rules/catalogue/nature';
import type { PrintedFigures } from '../../../2-rules/figures/printed';
import { withPrintedFigures } from '../../../2-rules/figures/printed';
import { troopFigures } from '../../../2-rules/figures/troop-figures';
import { findNamed, named } from '../../../2-rules/model/lookup';
import type { Troops } from '../../../2-rules/model/troops';
import { readRating, writeRating } from '../../../2-rules/pathfinder/ladder';
import { PATHFINDER } from '../../../2-rules/pathfinder/rule-set';
import { LEARNED_TACTICS } from '../../../2-rules/pathfinder/tactics';
import { soldiersOf } from '../../../2-rules/pathfinder/troops';
import { figure, flag, names, object, text } from '../../json/fields';
import type { Dialect } from './dialect';

const unitKeys = {
  cr: figure('the soldiers’ CR').optional(),
  acr: figure('the army’s ACR').optional(),
  hitDie: figure('a hit die of 6, 8, 10 or 12').optional(),
  feet: whole(0, 999).optional(),
  tactics: names.optional(),
  printed: object({
    hp: whole(1, 999).optional(),
    dv: whole(-99, 199).optional(),
    om: whole(-99, 199).optional(),
    speed: whole(1, 199).optional(),
    consumption: whole(0, 999).optional(),
    ranged: flag.optional(),
    tactics: names.optional(),
  }).optional(),
};
const commanderKeys = {
  charisma: whole(-5, 30).optional(),
  soldier: whole(0, 60).optional(),
  officeBoon: text.optional(),
};

const BONUS_TACTIC = 'bonus-tactic';
const { boons: BOONS, tactics: TACTICS } = PATHFINDER.catalogue;

function ratingIn(given: string | number | undefined, at: string): number | undefined {
  if (given === undefined) return undefined;
  return readRating(given) ?? refuse(`“${given}” is not on the ladder 1/8, 1/6, 1/4, 1/3, 1/2, 1, 2, 3 and so on`, at);
}

/** Standard and Withdraw need no learning, so a list that names them is as good without. */
function tacticsIn(given: readonly string[] | undefined, at: string): EntryId[] | undefined {
  const tactics = given?.map((name, place) => named(TACTICS, name, 'a tactic', `${at}.${place}`));
  return tactics && [...new Set(tactics.flatMap(({ id, common }) => (common ? [] : [id])))];
}

/** Parts "Bonus Tactic (Taunt)" into the boon's name and its tactic. */
function withItsTactic(given: string, at: string): { name: string; tactic?: EntryId } {
  const [, name = given, inside] = /^([^(]*)\((.*)\)\s*$/s.exec(given) ?? [];
  if (findNamed(BOONS, name)?.id !== BONUS_TACTIC) return { name: given };
  return {
    name,
    tactic: inside === undefined ? undefined : named(LEARNED_TACTICS, inside, 'a tactic to learn', at).id,
  };
}

export const PATHFINDER_DIALECT: Dialect<typeof unitKeys, typeof commanderKeys> = {
  unitKeys,
  commanderKeys,

  readFields(given, at) {
    const sizes = PATHFINDER.sizes.map(({ size, men }) => ({ size, name: size, aliases: [String(men)] }));
    const { size } = named(sizes, String(given.size), 'a size', `${at}.size`);
    const [cr, acr] = [ratingIn(given.cr, `${at}.cr`), ratingIn(given.acr, `${at}.acr`)];
    const { steps, ...soldiers } =
      soldiersOf(size, cr, acr) ?? refuse('Give the soldiers’ "cr" or the army’s "acr"', `${at}.cr`);
    const asPrinted = defined({
      rating: steps || undefined,
      ranged: given.printed?.ranged || undefined,
      tactics: tacticsIn(given.printed?.tactics, `${at}.printed.tactics`),
    });
    return {
      size,
      ...soldiers,
      hitDie:
        given.hitDie === undefined ? undefined : (Number(String(given.hitDie).replace(/^d/i, '')) as Troops['hitDie']),
      tactics: tacticsIn(given.tactics, `${at}.tactics`),
      asPrinted: Object.keys(asPrinted).length > 0 ? asPrinted : undefined,
    };
  },

  finishUnit(unit, { printed: { hp, dv, om, speed, consumption } = {}, tactic: name, overruled }, custom) {
    const { leader } = unit;
    const tactic = name === undefined || overruled ? undefined : findNamed(LEARNED_TACTICS, name);
    const isNew = tactic && !natureOf(unit, leader, custom).tactics.includes(tactic);
    const tactics = isNew && [...(unit.asPrinted?.tactics ?? []), tactic.id];
    const taught = tactics ? { ...unit, asPrinted: { ...unit.asPrinted, tactics } } : unit;
    return withPrintedFigures(taught, { hp, ac: dv, om, speed, consumption }, { leader, custom });
  },

  readLeader({ level, charisma = 0, soldier = 0, leadership = level + charisma, boons, officeBoon }, at) {
    const learned = boons.map((boon, place) => withItsTactic(boon, `${at}.boons.${place}`));
    const ofOffice = officeBoon === undefined ? undefined : withItsTactic(officeBoon, `${at}.officeBoon`);
    const bonusTactics = [...learned, ofOffice].flatMap((boon) => boon?.tactic ?? []);
    return {
      ...{ charisma, soldier, leadership },
      boons: learned.map(({ name }) => name),
      bonusTactics: bonusTactics.length > 0 ? bonusTactics : undefined,
      officeBoon: ofOffice && named(BOONS, ofOffice.name, 'a boon', `${at}.officeBoon`).id,
    };
  },

  writeUnit(troops, circumstances) {
    const { asPrinted, ...rest } = troops;
    const figures = troopFigures(troops, circumstances);
    const stated = (name: keyof PrintedFigures): number | undefined =>
      asPrinted?.[name] ? figures[name].value : undefined;
    const printed = defined({
      ...{
        hp: stated('hp'),
        dv: stated('ac'),
        om: stated('om'),
        speed: stated('speed'),
        consumption: stated('consumption'),
      },
      ranged: asPrinted?.ranged,
      tactics: asPrinted?.tactics && entryNames(asPrinted.tactics),
    });
    const written = (rating: number): string | number => (rating < 1 ? writeRating(rating) : rating);
    return {
      ...(rest as typeof troops),
      cr: troops.cr && written(troops.cr),
      acr: asPrinted?.rating ? written(figures.rating.value) : undefined,
      tactics: troops.tactics && entryNames(troops.tactics),
      printed: Object.keys(printed).length > 0 ? printed : undefined,
    };
  },

  writeLeader({ proficiencies: _none, bonusTactics = [], ...leader }, names) {
    const tactics = entryNames(bonusTactics);
    const withTactic = (id: EntryId | undefined, name: string): string =>
      id === BONUS_TACTIC && tactics.length > 0 ? `${name} (${tactics.shift()})` : name;
    const boons = names.map((name, place) => withTactic(leader.boons[place], name));
    // One that is left over came with the office.
    const officeBoon = leader.officeBoon ?? (tactics.length > 0 ? BONUS_TACTIC : undefined);
    return { ...leader, boons, officeBoon: officeBoon && withTactic(officeBoon, entryName(officeBoon)) };
  },
};
