import type { Hex } from '../../1-core/hexes/hex';
import type { Id } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { MAX_UNITS_A_SIDE } from '../../2-rules/engine/state';
import type { Draft } from '../campaign/draft';
import type { RecordOf } from '../campaign/records';
import { inWordsOf } from '../campaign/rule-set';
import type { War } from '../campaign/war';
import { unitsIn } from './engagements';
import { someOf } from './labels';
import type { Unit } from './unit-records';

type Plan = Extract<RecordOf<'battle'>, { status: 'planned' }>;
type Side = Plan['sides'][number];
type Member = Side['members'][number];

/** A caution for each planned battle that names any of these units. `fate` follows "which", or is false if no harm is done. */
export function plannedWith(war: War, units: readonly Unit[], fate: (plan: Plan) => string | false): string[] {
  return plansOf(war).flatMap((plan) => {
    const fielded = new Set(unitsIn(plan));
    const named = units.filter(({ id }) => fielded.has(id));
    const outcome = named.length > 0 && fate(plan);
    return outcome ? `${plan.name} is planned with ${someOf(war, named)}, which ${outcome}.` : [];
  });
}

/** For units that are sent to a place, when they are to fight at another. */
export function absenceCautions(war: War, units: readonly Unit[], goal: Id<'place'> | Hex | null): string[] {
  return plannedWith(
    war,
    units,
    ({ place }) => place !== null && goal !== null && place !== goal && `would be away from ${war.get(place).name}`,
  );
}

/** A merger changes a plan's strength unless all of its units stand on one side. */
export function mergerCautions(war: War, units: readonly Unit[]): string[] {
  const holdsAll = ({ members }: Side): boolean => units.every(({ id }) => members.some((each) => isFor(each, [id])));
  return plannedWith(war, units, ({ sides }) =>
    sides.some(holdsAll) ? false : 'would bring all the merged men to one side of it',
  );
}

/** In every plan, the units that come of a split or a merger stand where the first of the old ones stood. */
export function replaceInPlans(war: Draft, old: readonly Id<'unit'>[], heirs: readonly Id<'unit'>[]): void {
  for (const plan of plansOf(war)) {
    const first = plan.sides.flatMap(({ members }) => members).find((member) => isFor(member, old));
    if (!first || !('unit' in first)) continue;
    // Orders and the lead of an ambush go with the commander, whom the first heir has.
    const { orders: _orders, leadsAmbush: _leadsAmbush, ...stance } = first;
    const successors = heirs.map((unit, place) => ({ ...(place === 0 ? first : stance), unit }));
    const reformed = (side: Side): Side => {
      const members = side.members.flatMap((each): Member[] =>
        each === first ? successors : isFor(each, old) ? [] : [each],
      );
      if (members.length > MAX_UNITS_A_SIDE) {
        refuse(
          inWordsOf(
            war,
            `${side.name} would have over ${MAX_UNITS_A_SIDE} {units} in ${plan.name}. Take some out of that plan first`,
          ),
        );
      }
      return { ...side, members };
    };
    war.put<Plan>({ ...plan, sides: [reformed(plan.sides[0]), reformed(plan.sides[1])] });
  }
}

function plansOf(war: War): Plan[] {
  return war.all('battle').filter((battle) => battle.status === 'planned');
}

function isFor(member: Member, units: readonly Id<'unit'>[]): boolean {
  return 'unit' in member && units.includes(member.unit);
}
