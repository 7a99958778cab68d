import { expect, it } from 'vitest';
import { nameSpawnMakers } from './spawn';

it('gives a report’s spawn their maker', () => {
  const report = { id: 'report:1', setup: { units: [{}, { spawnOf: 0 }] }, forces: [{ side: 0 }, { side: 0 }] };
  const [{ change }] = nameSpawnMakers([{ label: 'Conclude', change: { put: [report], del: [] } }]);
  expect(change.put[0].forces).toEqual([{ side: 0 }, { side: 0, spawnOf: 0 }]);
});
