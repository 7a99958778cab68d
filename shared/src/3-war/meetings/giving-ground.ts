import { refuse } from '../../1-core/values/result';
import type { Draft } from '../campaign/draft';
import { withdraw } from '../conquest/retreat';
import { someOf } from '../forces/labels';
import type { Unit } from '../forces/unit-records';
import { fallBack } from '../marches/orders';
import { closeMeeting, type Standoff } from './standoff';

/** Those who marched in go back the way they came, and those who stood there retreat. */
export function giveGround(war: Draft, { spot, meeting }: Standoff, units: readonly Unit[]): void {
  const cornered = withdraw(war, meeting ? fallBack(war, meeting, units) : units, spot);
  if (cornered.length > 0) refuse(`There is no free hex for ${someOf(war, cornered)} to fall back to`);
  closeMeeting(war, spot, units);
}
