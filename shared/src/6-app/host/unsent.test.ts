import { expect, it } from 'vitest';
import { MAX_UNSENT_SIZE, withEdit } from './unsent';

const keysAfter = (...edits) => edits.reduce(withEdit, []).map(({ key }) => key);
const entry = (key, size = 1) => ({ key, json: '1'.repeat(size) });

it('forgets one battle’s entries and not those of a battle whose id is longer', () => {
  expect(keysAfter(entry('battle:1 a'), entry('battle:12 a'), { forget: 'battle:1 ' })).toEqual(['battle:12 a']);
});

it('drops what was touched longest ago when the limit is passed', () => {
  const size = MAX_UNSENT_SIZE * 0.4;
  expect(keysAfter(entry('a', size), entry('b', size), entry('a', size), entry('c', size))).toEqual(['c', 'a']);
});
