import { defined } from '../../1-core/values/defined';
import { attempt, refuse } from '../../1-core/values/result';
import { validate } from '../../1-core/values/validate';
import { ALL_CONDITIONS } from '../../2-rules/catalogue/conditions';
import { abilitiesWith, boonsWith } from '../../2-rules/catalogue/custom';
import type { CustomRule } from '../../2-rules/catalogue/custom-rule';
import { named, nearestName } from '../../2-rules/catalogue/lookup';
import { MORALE_MODIFIERS } from '../../2-rules/catalogue/morale';
import { OFFICES } from '../../2-rules/catalogue/offices';
import { readAbility, readResource } from '../../2-rules/catalogue/picks';
import { RESOURCES } from '../../2-rules/catalogue/resources';
import { STRATEGIES } from '../../2-rules/catalogue/strategies';
import { TACTICS } from '../../2-rules/catalogue/tactics';
import { takeTheField } from '../../2-rules/engine/begin';
import { type BattleUnit, battleUnitSchema, type Order, type SideIndex } from '../../2-rules/engine/state';
import { sizeFor } from '../../2-rules/troops/head-count';
import { type Leader, PROFICIENCIES } from '../../2-rules/troops/leader';
import { maxHpOf, SIZE_TABLE, SIZES, type Size } from '../../2-rules/troops/sizes';
import { ALIGNMENTS, TROOP_DEFAULTS } from '../../2-rules/troops/troops';
import { Unreadable } from '../roster/doubts';
import { readAlignment, readHd, readSize } from '../roster/values';
import type { ScenarioCommander, ScenarioUnit } from './scenario-schema';

export function readUnit(given: ScenarioUnit, side: SideIndex, custom: readonly CustomRule[], at: string): BattleUnit {
  const { commander, tactic: _tactic, strategy: _strategy, overruled: _overruled, ...rest } = given;
  const exemptions = [...ALL_CONDITIONS, ...abilitiesWith(custom), ...boonsWith(custom), ...RESOURCES];
  const unit = defined({
    ...TROOP_DEFAULTS,
    ...rest,
    side,
    size: sizeOf(given.size, `${at}.size`),
    hd: cell(given.hd, `${at}.hd`, (text) => readHd(text, {})),
    alignment: cell(given.alignment ?? TROOP_DEFAULTS.alignment, `${at}.alignment`, readAlignment, ALIGNMENTS),
    resources: given.resources.map((text, place) => readResource(text, `${at}.resources.${place}`)),
    abilities: given.abilities.map((text, place) => readAbility(text, custom, `${at}.abilities.${place}`)),
    leader: commander ? readLeader(commander, custom, `${at}.commander`) : undefined,
    exempt: given.exempt?.map((name, place) => named(exemptions, name, 'a rule', `${at}.exempt.${place}`).id),
    ticked: given.ticked?.map(
      (name, place) => named(MORALE_MODIFIERS, name, 'a Morale modifier', `${at}.ticked.${place}`).id,
    ),
  });
  const checked = attempt(() => {
    const combatant = validate(battleUnitSchema, unit);
    takeTheField(combatant);
    const most = maxHpOf(combatant);
    return (combatant.hp ?? 0) > most ? refuse(`${unit.name} has ${most} hp at most`, 'hp') : combatant;
  });
  if (checked.ok) return checked.value;
  const { failure } = checked;
  return refuse(failure.message, failure.kind === 'refused' && failure.field ? `${at}.${failure.field}` : at);
}

function sizeOf(given: string | number, at: string): Size {
  const names = SIZES.flatMap((size) => [size, ...SIZE_TABLE[size].names]);
  const size = cell(given, at, readSize, names);
  return typeof size === 'string' ? size : (sizeFor(size) ?? refuse('That is too few men for a unit', at));
}

/** Reads a value as a roster's cell is read. */
function cell<T>(given: string | number, at: string, read: (text: string) => T, names?: readonly string[]): T {
  try {
    return read(String(given));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const cause = `“${given}” ${error.message}`;
    return refuse(
      names && typeof given === 'string' ? `${cause}. The nearest is “${nearestName(names, given)}”` : cause,
      at,
    );
  }
}

export function readLeader(given: ScenarioCommander, custom: readonly CustomRule[], at: string): Leader {
  const { name = 'Commander', role, office = role, proficiencies, boons, ...rest } = given;
  const known = proficiencies.map(
    (each, place) => named(PROFICIENCIES, each, 'a proficiency', `${at}.proficiencies.${place}`).id,
  );
  return {
    ...rest,
    name,
    proficiencies: [...new Set(known)],
    boons: boons.map((boon, place) => named(boonsWith(custom), boon, 'a boon', `${at}.boons.${place}`).id),
    office: office ? named(OFFICES, office, 'an office', `${at}.${role ? 'role' : 'office'}`).id : null,
  };
}

export function readOrder({ tactic, strategy, overruled }: ScenarioUnit, unit: number, at: string): Order[] {
  if (tactic === undefined && strategy === undefined) return [];
  return [
    defined({
      unit,
      tactic: tactic === undefined ? undefined : named(TACTICS, tactic, 'a tactic', `${at}.tactic`).id,
      strategy: strategy === undefined ? undefined : named(STRATEGIES, strategy, 'a strategy', `${at}.strategy`).id,
      overruled,
    }),
  ];
}
