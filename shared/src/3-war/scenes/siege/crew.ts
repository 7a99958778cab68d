import type { Term } from '../../../1-core/figures/figure';
import { counted } from '../../../1-core/text/format';
import type { War } from '../../campaign/war';
import { cellsOf } from '../../rule-tables/table';
import { sizesLarger } from '../creatures';
import { absenceOf, conditionOf, isSquad, soldiersStanding } from '../morale/combatant';
import { isWorse } from '../morale/conditions';
import type { Combatant } from '../morale/records';
import { ENGINE_KINDS, type EngineType } from './engine-types';
import type { Crew, SiegeEngine } from './records';
import { ENGINES } from './tables';

type Hand = Omit<Crew['hands'][number], 'count'>;

const RAM_PLACES = 10;

/** The usual crew for an engine, of ordinary soldiers under a trained chief. */
export function usualCrew(war: War, type: EngineType): Crew {
  return {
    hands: [{ count: cellsOf(war, ENGINES, type).crew, size: 'Medium', strength: 1 }],
    baseAttack: 1,
    intelligence: 0,
    profession: 5,
    craft: 4,
    proficient: false,
    handsProfession: 2,
    aidAim: 0,
    aidLoad: 0,
    aidStrength: 0,
    combatant: null,
  };
}

/** One by one, the strongest first. */
export function handsOf({ hands }: Pick<Crew, 'hands'>): Hand[] {
  return hands.flatMap(({ count, ...hand }) => Array<Hand>(count).fill(hand)).sort((a, b) => b.strength - a.strength);
}

export function trackedCrew(war: War, { crew }: Pick<SiegeEngine, 'crew'>): Combatant | undefined {
  return crew.combatant ? war.find(crew.combatant) : undefined;
}

/** The engine with only the hands that its tracked squad still has standing, and no more aiders than they allow. */
export function asManned(war: War, engine: SiegeEngine): SiegeEngine {
  const squad = trackedCrew(war, engine);
  if (!squad || !isSquad(squad) || soldiersStanding(squad) === 0) return engine;
  const { crew } = engine;
  const left = crew.hands
    .flatMap((group) => Array(group.count).fill({ ...group, count: 1 }))
    .slice(0, soldiersStanding(squad));
  const spareInLoading = Math.max(0, left.length - 2);
  const aidLoad = Math.min(crew.aidLoad, spareInLoading);
  const aidStrength = Math.min(crew.aidStrength, spareInLoading - aidLoad);
  return {
    ...engine,
    crew: { ...crew, hands: left, aidAim: Math.min(crew.aidAim, left.length - 1), aidLoad, aidStrength },
  };
}

/** Why nobody is working the engine, or null if they are. */
export function crewAbsence(war: War, engine: SiegeEngine): string | null {
  const crew = trackedCrew(war, engine);
  if (!crew) return null;
  const absence = absenceOf(crew) ?? (isWorse(conditionOf(crew), 'shaken') ? `is ${conditionOf(crew)}` : null);
  return absence && `${crew.name} ${absence}`;
}

/** Full-round actions of loading done in a round: the Large work twice as fast, the Small half, the Tiny not at all. */
export function loadingRate(crew: Crew): number {
  const rate = ({ size }: Hand): number => {
    const larger = sizesLarger(size, 'Medium');
    return larger > 0 ? 2 : larger === 0 ? 1 : size === 'Small' ? 0.5 : 0;
  };
  return handsOf(crew).reduce((sum, hand) => sum + rate(hand), 0);
}

function ramWeight({ size }: Hand, aloft: boolean): number {
  if (size === 'Tiny' || (size === 'Small' && aloft)) return 0;
  return 2 ** Math.min(3, sizesLarger(size, 'Small'));
}

/** Those whose Strength goes into a ram's blow. */
export function ramStrength({ crew, aloft }: SiegeEngine): Term {
  const swinging = handsOf(crew)
    .filter((hand) => ramWeight(hand, aloft) > 0)
    .slice(0, RAM_PLACES);
  return { label: `Strength of ${swinging.length}`, amount: swinging.reduce((sum, hand) => sum + hand.strength, 0) };
}

export function crewCautions(war: War, engine: SiegeEngine): string[] {
  const { name, type, crew, aloft } = asManned(war, engine);
  const hands = handsOf(crew);
  const { family } = ENGINE_KINDS[type];
  if (family === 'ram') {
    const needed = aloft ? 16 : 8;
    const have = hands.reduce((sum, hand) => sum + ramWeight(hand, aloft), 0);
    const scale = `Huge count 8, Large 4, Medium 2 and Small ${aloft ? 'nothing' : 1}`;
    return have < needed ? [`The crew of ${name} counts ${have}, and it takes ${needed} to swing (${scale}).`] : [];
  }
  const needed = cellsOf(war, ENGINES, type).crew;
  const cautions = hands.length < needed ? [`${name} needs a crew of ${needed}, and has ${hands.length}.`] : [];
  return family !== 'tower' && loadingRate(crew) === 0
    ? [...cautions, `Tiny creatures cannot load ${name}.`]
    : cautions;
}

/** A crew with no aiders for the checks that this type of engine never makes. */
export function withUsefulAiders(type: EngineType, crew: Crew): Crew {
  const { family } = ENGINE_KINDS[type];
  if (family === 'thrower') return crew;
  return { ...crew, aidAim: family === 'ballista' ? crew.aidAim : 0, aidLoad: 0, aidStrength: 0 };
}

/** More aiders than there are hands to spare, as the field at fault and why. */
export function aidFault(crew: Crew): { field: keyof Crew; message: string } | null {
  const spare = handsOf(crew).length - 1;
  if (crew.aidAim > spare) return { field: 'aidAim', message: `The chief has only ${counted(spare, 'hand')} to aid` };
  const spareInLoading = Math.max(0, spare - 1);
  if (crew.aidLoad + crew.aidStrength <= spareInLoading) return null;
  const message = `One leads and one hauls, which leaves ${spareInLoading} to aid one loading check each`;
  return { field: crew.aidLoad > spareInLoading ? 'aidLoad' : 'aidStrength', message };
}
