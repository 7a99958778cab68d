import type { Id } from '../../1-core/values/ids';
import type { UnitOutcome } from '../../2-rules/engine/outcome';
import type { Troops } from '../../2-rules/model/troops';
import { ratingOf } from '../../2-rules/troops/sizes';
import type { Draft } from '../campaign/draft';
import type { Retreat } from '../conquest/retreat';
import type { Scores } from '../polity/checks';
import type { Polity } from '../polity/records';
import type { Checklist } from './checklist';

/** Who would hold a commander taken from one side. */
export interface Captors {
  /** The victors' first. */
  polities: Id<'polity'>[];
  /** Every victor is Mindless, and so keeps no prisoners. */
  mindless: boolean;
}

/** All that the aftermath's rules need for one of the campaign's units. */
export interface UnitReckoning {
  war: Draft;
  list: Checklist;
  unit: Id<'unit'>;
  /** What its dice are labelled with. */
  label: string;
  polity: Polity | null;
  /** As they were before the aftermath, so that another unit's loss never changes this one's checks. */
  scores: Scores | null;
  commander: Id<'commander'> | null;
  outcome: UnitOutcome;
  captors: Captors;
  /** The friend that offers to cure its disease. */
  healer: string | undefined;
}

/** All that one unit's aftermath takes from the others'. */
export interface Surroundings extends Pick<UnitReckoning, 'captors' | 'healer'> {
  retreat: Retreat | null;
}

/** The hp of a unit that is set to its rating. */
export function hpFloor(unit: Troops): number {
  return Math.max(1, Math.floor(ratingOf(unit)));
}
