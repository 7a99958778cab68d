import { expect, it } from 'vitest';
import { importFault } from './floors';

it.each([
  ['shared/src/3-war/battle/play.ts', 'shared/src/2-rules/engine/play'],
  ['shared/src/3-war/battle/play.ts', 'shared/src/3-war/forces/unit'],
  ['renderer/src/5-screens/battle/plan/PlanPage.tsx', 'renderer/src/5-screens/battle/BattleList'],
  ['renderer/src/6-app/Spine.tsx', 'assets/icon.svg'],
])('lets %s import %s', (importer, imported) => {
  expect(importFault(importer, imported)).toBeNull();
});

it.each([
  ['shared/src/2-rules/engine/play.ts', 'shared/src/3-war/campaign/war'],
  ['shared/src/3-war/forces/unit.ts', 'shared/src/3-war/battle/play'],
  ['shared/src/6-app/sample/cast.ts', 'shared/src/testing/test-war'],
  ['renderer/src/5-screens/army/Roster.tsx', 'renderer/src/5-screens/polity/PayTab'],
  ['shared/src/3-war/unlisted/rule.ts', 'shared/src/1-core/text/format'],
])('keeps %s from importing %s', (importer, imported) => {
  expect(importFault(importer, imported)).toMatch(/not below|no floor/);
});
