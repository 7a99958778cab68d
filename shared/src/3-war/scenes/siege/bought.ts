import { counted, listed } from '../../../1-core/text/format';
import type { EntryId } from '../../../1-core/values/entry-ids';
import type { Id } from '../../../1-core/values/ids';
import { refuse } from '../../../1-core/values/result';
import { SIEGE_ENGINES } from '../../../2-rules/entries/resources';
import type { ResourcePick } from '../../../2-rules/model/troops';
import { divideResource } from '../../army/gear';
import type { Draft } from '../../campaign/draft';
import type { War } from '../../campaign/war';
import { isUnderArms } from '../../forces/unit';
import type { Unit } from '../../forces/unit-records';
import { fieldedAs, loseEngineInBattle } from '../fielded';
import type { Play } from '../play';
import type { EngineType } from './engine-types';
import { engineTypeName } from './engine-types';
import type { SiegeEngine } from './records';

interface BoughtEngines {
  count: number;
  /** Types given to engines that are not yet tracked. */
  spareTypes: EntryId[];
  /** Engines that have no type yet. */
  untyped: number;
}

function pickOf({ resources }: Unit): ResourcePick | undefined {
  return resources.find(({ key }) => key === SIEGE_ENGINES.id);
}

function withoutOne(types: EntryId[], type: EntryId): EntryId[] {
  return types.filter((_, place) => place !== types.indexOf(type));
}

function trackedEngines(war: War, unit: Id<'unit'>): SiegeEngine[] {
  return war.all('siegeEngine').filter((engine) => engine.unit === unit && !engine.wrecked);
}

export function boughtEnginesOf(war: War, unit: Unit): BoughtEngines {
  const pick = pickOf(unit);
  const count = pick ? (pick.value ?? 1) - (fieldedAs(war, unit.id)?.enginesLost ?? 0) : 0;
  const types = pick?.engineTypes ?? [];
  const tracked = trackedEngines(war, unit.id);
  const spareTypes = tracked.reduce((left, { type }) => withoutOne(left, type), types);
  return { count, spareTypes, untyped: Math.max(0, count - tracked.length - spareTypes.length) };
}

function replacePick(war: Draft, unit: Unit, pick: ResourcePick | null): void {
  const resources = unit.resources.flatMap((each) => (each.key === SIEGE_ENGINES.id ? (pick ?? []) : each));
  war.patch(unit.id, { resources });
}

/** Finds one of a unit's engines to be this one, giving it the type if it has none. */
export function claimBoughtEngine(war: Draft, id: Id<'unit'>, type: EngineType): void {
  const unit = war.get(id);
  if (!isUnderArms(unit)) refuse(`${unit.name} is no longer under arms`, 'unit');
  const pick = pickOf(unit) ?? refuse(`${unit.name} has no siege engines: buy one on the {Army} screen`, 'unit');
  const { count, spareTypes, untyped } = boughtEnginesOf(war, unit);
  if (spareTypes.includes(type)) return;
  if (untyped === 0 && spareTypes.length > 0)
    refuse(`What ${unit.name} has to spare is: ${listed(spareTypes.map(engineTypeName))}`, 'type');
  if (untyped === 0)
    refuse(`${unit.name} has ${counted(count, 'engine')}, already in a scene or the siege yard`, 'unit');
  replacePick(war, unit, { ...pick, engineTypes: [...(pick.engineTypes ?? []), type] });
}

/** A wrecked engine is one fewer for the unit that bought it. In a battle, the aftermath settles that with its other losses. */
export function writeOffEngine(play: Play, { unit: id, type }: SiegeEngine): void {
  const { war } = play;
  const unit = id && war.find(id);
  const pick = unit && pickOf(unit);
  // The unit may have sold or handed on the engine since it was given its type.
  if (!unit || !pick?.engineTypes?.includes(type) || boughtEnginesOf(war, unit).count <= 0) return;
  const rest = { ...pick, engineTypes: withoutOne(pick.engineTypes, type) };
  const left = (pick.value ?? 1) - 1;
  const fielded = fieldedAs(war, unit.id);
  if (fielded?.battle.status === 'open') {
    replacePick(war, unit, rest);
    loseEngineInBattle(war, fielded);
  } else {
    const [kept = null] = left > 0 ? divideResource(rest, [left, 1]) : [];
    replacePick(war, unit, kept);
  }
  play.say(`${unit.name} has one siege engine fewer.`);
}
