import type { EntryId } from '../../1-core/values/entry-ids';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import type { Subject } from '../campaign/chronicle';
import type { Draft } from '../campaign/draft';
import { ruleSetOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import type { Commander } from './commander-records';
import { unitToChange } from './selection';
import type { Unit } from './unit-records';

export function unitLedBy(war: War, commander: Id<'commander'>): Unit | undefined {
  return war.all('unit').find((unit) => unit.commander === commander);
}

export function holderOf(war: War, polity: Id<'polity'> | null, office: EntryId): Commander | undefined {
  return war.all('commander').find((each) => each.polity === polity && each.office === office);
}

export function isFormer({ status }: Pick<Commander, 'status'>): boolean {
  return status === 'dead' || status === 'retired';
}

export function whyNotServing({ name, status }: Commander): string | null {
  if (status === 'captive') return `${name} is a captive, and must first be ransomed, released or rescued.`;
  return status === 'serving' ? null : `${name} is ${status}, and must first be recalled.`;
}

/** A commander whose unit is in a battle is as fixed as the unit. */
export function commanderToChange(war: War, id: Id<'commander'>): Commander {
  const unit = unitLedBy(war, id);
  if (unit) unitToChange(war, unit.id);
  return war.get(id);
}

export function servingCommander(war: War, id: Id<'commander'>): Commander {
  const commander = commanderToChange(war, id);
  const why = whyNotServing(commander);
  return why ? refuse(why, 'commander') : commander;
}

export function leaveUnit(war: Draft, commander: Id<'commander'>): void {
  const unit = unitLedBy(war, commander);
  if (unit) loseCommander(war, unit.id);
}

export function loseCommander(war: Draft, unit: Id<'unit'>): void {
  const missed = ruleSetOf(war).upkeep.leaderlessLoss > 0;
  war.patch(unit, { commander: null, ...(missed && { leaderless: { paidDouble: false } }) });
}

export function aboutCommander({ id, polity }: Commander): (Subject | null)[] {
  return [id, polity];
}
