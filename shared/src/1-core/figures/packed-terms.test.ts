import { expect, it } from 'vitest';
import { packedTermsSchema, packTerms, unpackTerms } from './packed-terms';

it.each([
  [{ label: 'Unit HD', amount: 4 }, ['Unit HD', 4]],
  [{ label: 'Mounts', amount: 2, source: { kind: 'gear', key: 'mounts' } }, ['Mounts', 2, 'gear:mounts']],
  [{ label: 'A deed', amount: 1, cancelled: 'too late' }, ['A deed', 1, null, { cancelled: 'too late' }]],
  [
    { label: 'Ruling: Omen', amount: -1, source: { kind: 'ruling', key: 'Omen: red' }, secret: true },
    ['Ruling: Omen', -1, 'ruling:Omen: red', { secret: true }],
  ],
])('a term is stored as briefly as it can be, and comes back whole', (term, packed) => {
  const stored = packedTermsSchema.parse(JSON.parse(JSON.stringify(packTerms([term]))));
  expect(stored).toStrictEqual([packed]);
  expect(unpackTerms(stored)).toStrictEqual([term]);
});
