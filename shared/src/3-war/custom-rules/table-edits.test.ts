import { describe, expect, it } from 'vitest';
import { Rehearsal } from '../../testing/rehearsal';
import { engineRangeOf } from '../scenes/siege/aim';
import { cellField, EVERY_TABLE } from './table-edits';

const INCREMENT = { table: 'siege-engines', row: 'light-ballista', column: 'increment' };

describe('a table', () => {
  it('is edited for the campaign, changes play, and can be restored', () => {
    const play = new Rehearsal();
    const reach = () => engineRangeOf(play.war, { type: 'light-ballista' }).most;
    play.act('table.edit', { ...INCREMENT, value: 90 });
    play.act('table.edit', { ...INCREMENT, value: 100 });
    expect([reach(), play.war.all('tableEdit').length]).toEqual([1000, 1]);
    play.act('table.reset', { table: 'siege-engines' });
    expect(reach()).toBe(1200);
  });

  it.each([
    [{ value: 0 }, 'from 5 to 5,000'],
    [{ column: 'damage', value: 'lots' }, 'such as 3d8'],
    [{ column: 'aim', value: 2 }, 'no such figure'],
    [{ row: '__proto__', value: 100 }, 'no such figure'],
  ])('refuses %j', (edit, why) => {
    expect(new Rehearsal().objection('table.edit', { ...INCREMENT, ...edit }).message).toContain(why);
  });

  it.each(EVERY_TABLE)('$title holds only figures that it would accept', ({ columns, rows }) => {
    const cells = Object.values(rows).flatMap((row) => Object.entries(row.cells));
    expect(cells.filter(([key, value]) => value !== null && !cellField(columns[key]).safeParse(value).success)).toEqual(
      [],
    );
  });
});
