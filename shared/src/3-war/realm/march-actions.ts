import { z } from 'zod';
import { counted } from '../../1-core/text/format';
import { nameField } from '../../1-core/values/fields';
import { type Id, idOf } from '../../1-core/values/ids';
import { refuse } from '../../1-core/values/result';
import { action } from '../campaign/action';
import type { Draft } from '../campaign/draft';
import { marchOf } from '../forces/engagements';
import { labelOf, someOf } from '../forces/labels';
import { absenceCautions } from '../forces/plans';
import { subjectsOf, unitsField, unitsToChange } from '../forces/selection';
import type { Unit } from '../forces/unit-records';
import { stoppingPlace } from './camps';
import { forageOf } from './foraging';
import { arrive, columnName, exactly, paceOf } from './march';
import { addPlace } from './place-actions';
import { type March, marchSchema, type Place } from './records';
import { areHostile, columnOf, placeNamed } from './whereabouts';

const oneMarch = z.object({ march: idOf('march') });

export const marchActions = {
  'march.begin': action(
    z.object({
      units: unitsField,
      /** A place's id, or a name; a name that is new makes a place. */
      to: z.union([idOf('place'), z.object({ name: nameField })], 'Say where they are going'),
      hexes: marchSchema.shape.hexes,
      terrain: marchSchema.shape.terrain.default(1),
    }),
    (war, { units, to, hexes, terrain }) => {
      const column = unitsToChange(war, units);
      const goal = typeof to === 'string' ? war.get(to) : placeCalled(war, to.name);
      const from = column.find(({ place }) => place)?.place ?? null;
      for (const unit of column) requireFreeToMarch(war, unit, goal);
      war.caution([...columnCautions(war, column), ...absenceCautions(war, column, goal.id)], subjectsOf(column));
      for (const { id } of column) {
        war.patch(id, { place: null });
        const forage = forageOf(war, id);
        if (forage) war.remove(forage.id);
      }
      const way = { from, to: goal.id, hexes, terrain, covered: 0, departs: war.day, arrived: false };
      const march = war.add('march', { units: column.map(({ id }) => id), ...way });
      if (paceOf(war, column)) {
        const news = `Set out for ${goal.name}, ${counted(hexes, 'hex', 'hexes')} away: ${columnName(column)}.`;
        war.chronicle('march', news, subjectsOf(column));
      } else arrive(war, march);
      return { label: `March to ${goal.name}`, value: march.id };
    },
  ),

  /** The column stops where it is: at its starting place if it has not moved, and otherwise in a camp on the way. */
  'march.halt': action(oneMarch.extend({ camp: nameField.optional() }), (war, input) => {
    const march = underWay(war, input.march);
    const place = input.camp ? placeCalled(war, input.camp).id : stoppingPlace(war, march);
    const column = columnOf(war, march);
    war.caution(absenceCautions(war, column, place), subjectsOf(column));
    for (const { id } of column) war.patch(id, { place });
    war.remove(march.id);
    war.chronicle(
      'march',
      `Halted${place ? ` at ${war.get(place).name}` : ''}: ${columnName(column)}.`,
      subjectsOf(column),
    );
    return `Halt ${someOf(war, column)}`;
  }),

  /** `to` is the goal that the GM was looking at, so that a repeated request turns the column once. */
  'march.turnBack': action(oneMarch.extend({ to: idOf('place').optional() }), (war, input) => {
    const { id, from, to, hexes, covered } = underWay(war, input.march);
    if (input.to && input.to !== to) refuse('The column has already turned back');
    if (!from) refuse('This march began at no named place. Halt it, and order another');
    if (covered === 0) refuse('The column has not moved yet. Halt it instead');
    const column = columnOf(war, war.patch(id, { from: to, to: from, covered: exactly(hexes - covered) }));
    war.caution(absenceCautions(war, column, from), subjectsOf(column));
    const { name } = war.get(from);
    war.chronicle('march', `Turned back for ${name}: ${columnName(column)}.`, subjectsOf(column));
    return `Turn back for ${name}`;
  }),
};

function placeCalled(war: Draft, name: string): Place {
  return placeNamed(war, name) ?? addPlace(war, name, null);
}

function underWay(war: Draft, id: Id<'march'>): March {
  const march = war.get(id);
  return march.arrived ? refuse('That march is over') : march;
}

function requireFreeToMarch(war: Draft, unit: Unit, goal: Place): void {
  if (marchOf(war, unit.id)) refuse(`${labelOf(war, unit)} is already on the march. Halt it first`, 'units');
  if (unit.place === goal.id) refuse(`${labelOf(war, unit)} is already at ${goal.name}`, 'to');
}

function columnCautions(war: Draft, column: Unit[]): string[] {
  const polities = [...new Set(column.map(({ polity }) => polity))];
  const apart = new Set(column.flatMap(({ place }) => place ?? [])).size > 1;
  const hostile = polities.some((one) => polities.some((other) => areHostile(war, one, other)));
  return [
    ...(apart ? ['These units stand in different places, and a column sets out from one.'] : []),
    ...(hostile ? ['These units are hostile to each other.'] : []),
  ];
}
