import { z } from 'zod';
import { plain } from '../../1-core/text/format';
import { type Id, idOf } from '../../1-core/values/ids';
import type { Fate } from '../../2-rules/engine/outcome';
import { PLACE_STEPS, type PlaceStep } from '../battle/fates';
import type { BegunBattle } from '../battle/records';
import type { Draft } from '../campaign/draft';
import type { War } from '../campaign/war';
import { captureInWords, capturePlace } from '../conquest/capture';
import type { Unit } from '../forces/unit-records';
import { wearOf } from '../realm/buildings';
import type { Place } from '../realm/records';
import { siegeAt } from '../realm/sieges';
import { areHostile, unitsAt } from '../realm/whereabouts';
import { setWear, totalWear } from '../sieges/walls';
import type { AftermathChoice } from './choices';
import type { Ending, Participant } from './ending';

/** The GM's word on what becomes of the place. Whatever is left out goes by the rules. */
export const placeChoiceSchema = z
  .object({ ticks: z.partialRecord(z.enum(PLACE_STEPS), z.boolean()), taker: idOf('polity').nullable() })
  .partial();
export type PlaceChoice = z.infer<typeof placeChoiceSchema>;

export interface PlaceLine {
  step: PlaceStep;
  text: string;
  ticked: boolean;
  /** The polities whose affair it is. */
  about: Id<'polity'>[];
}

/** A place whose defenders have all gone. */
export interface Conquest {
  place: Place;
  /** Those of the victors who could hold it, the likeliest first. */
  takers: (Id<'polity'> | null)[];
}

const STAYING: readonly Fate[] = ['victorious', 'held', 'regrouped'];
export const FALLING_BACK: readonly Fate[] = ['routed', 'withdrawn'];

export function fateOfPlace({ force, outcome }: Participant, chosen: ReadonlyMap<number, AftermathChoice>): Fate {
  return chosen.get(force)?.fate ?? outcome.fate;
}

export function conquestIn(
  war: War,
  battle: BegunBattle,
  { participants }: Ending,
  chosen: ReadonlyMap<number, AftermathChoice>,
): Conquest | null {
  const place = battle.place && war.get(battle.place);
  if (!place?.polity) return null;
  const isFoe = (unit: Unit): boolean => areHostile(war, unit.polity, place.polity);
  const victors = participants.filter(
    (each) => each.enlisted && isFoe(each.enlisted) && fateOfPlace(each, chosen) === 'victorious',
  );
  const beaten = participants.filter(({ troops }) => victors[0] && troops.side !== victors[0].troops.side);
  // Two of its enemies have fought at its gates. A side of throwaways alone is taken for its defenders.
  const enlisted = beaten.flatMap((each) => each.enlisted ?? []);
  if (beaten.length === 0 || (enlisted.length > 0 && enlisted.every(isFoe))) return null;

  const stays = (each: Participant): boolean => {
    const fate = fateOfPlace(each, chosen);
    const isSortie = each.enlisted?.besieged !== undefined && battle.behindWalls === undefined;
    return STAYING.includes(fate) || (isSortie && FALLING_BACK.includes(fate));
  };
  const leader = siegeAt(war, place.id)?.by;
  const takers = [...new Set(victors.map(({ polity }) => polity?.id ?? null))].sort(
    (a, b) => Number(b === leader) - Number(a === leader),
  );
  const fought = new Set(battle.enlisted.map(({ unit }) => unit));
  const holdsOn = (unit: Unit): boolean =>
    !fought.has(unit.id) && !isFoe(unit) && takers.some((taker) => areHostile(war, taker, unit.polity));
  return beaten.some(stays) || unitsAt(war, place.id).some(holdsOn) ? null : { place, takers };
}

/** Applies a finished battle to the place where it was fought. It reads nothing that settling a unit writes. */
export function settlePlace(
  war: Draft,
  battle: BegunBattle,
  { state }: Ending,
  conquest: Conquest | null,
  choice: PlaceChoice,
): PlaceLine[] {
  if (!battle.place) return [];
  const place = war.get(battle.place);
  const taker = conquest?.takers.find((each) => each === choice.taker) ?? conquest?.takers[0] ?? null;
  const lines: PlaceLine[] = [];
  const decree = (step: PlaceStep, text: string): boolean => {
    const ticked = choice.ticks?.[step] ?? true;
    const about = [place.polity, taker].filter((id) => id !== null);
    lines.push({ step, text: ticked ? text : `Waived: ${text}`, ticked, about });
    return ticked;
  };

  const worn = battle.behindWalls === undefined ? undefined : state.progress.sides[battle.behindWalls].worn;
  if (worn && decree('wear', `${place.name} loses ${plain(totalWear(worn))} Defense, until it is repaired.`)) {
    const { walls, other } = wearOf(war, place);
    setWear(war, place.id, { walls: walls + worn.walls, other: other + worn.other });
  }
  if (conquest && decree('capture', `Its defenders have all gone, so ${captureInWords(war, place, taker)}`)) {
    capturePlace(war, place.id, taker);
  }
  return lines;
}
