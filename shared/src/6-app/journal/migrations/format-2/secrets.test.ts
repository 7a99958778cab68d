import { expect, it } from 'vitest';
import { markOwnAffairs } from './own-affairs';
import { sourceSceneDeeds } from './scene-deeds';
import { followRenamedPolities } from './side-names';

const rewritten = (rewrite, ...changes) =>
  rewrite(changes.map((change) => ({ label: '', change: { del: [], ...change } }))).map(({ change }) => change.put);

it('makes automatic names follow a polity renamed in mid-battle, into the report', () => {
  const polities = ['Gravemarch', 'Traitor Duchy'].map((name, at) => ({ id: `polity:${at + 1}`, name }));
  const named = (duchy) => {
    const sides = [{ name: 'Foes of Traitor Duchy' }, { name: `Gravemarch and ${duchy}` }];
    return { name: `${sides[0].name} against ${sides[1].name}`, sides, setup: { sides } };
  };
  const [, renamed, concluded] = rewritten(
    followRenamedPolities,
    { put: [...polities, { id: 'battle:3', ...named('Traitor Duchy') }] },
    { put: [{ id: 'polity:2', name: 'Free March' }] },
    { put: [{ id: 'report:4', ...named('Traitor Duchy') }], del: ['battle:3'] },
  );
  expect(renamed[1]).toEqual({ id: 'battle:3', ...named('Free March') });
  expect(concluded).toEqual([{ id: 'report:4', ...named('Free March') }]);
});

it('ties the sentences of a scene’s account to their units', () => {
  const squad = (serial, name, unit) => ({ id: `combatant:${serial}`, scene: 'scene:1', name, unit, commander: null });
  const scene = { id: 'scene:1', departed: [], account: ['1 volley came down.', 'Raiders 2 fled.'] };
  const [put] = rewritten(sourceSceneDeeds, {
    put: [squad(2, 'Raiders', null), squad(3, 'Raiders 2', 'unit:9'), scene],
  });
  expect(put.at(-1).account).toEqual([
    { text: '1 volley came down.', about: [] },
    { text: 'Raiders 2 fled.', name: 'Raiders 2', about: ['unit:9'] },
  ]);
});

it.each([
  [{ kind: 'check', reason: 'a second try' }, { retry: true }],
  [{ kind: 'effect', text: 'batters the enemy’s Defense down to 0' }, { defense: 0 }],
  [{ kind: 'ruling', text: 'loses its commander, Ysolde' }, { evident: true }],
  [{ kind: 'ruling', text: 'is rid of Bribed' }, {}],
])('marks the event %j with %j', (event, mark) => {
  const [[phase]] = rewritten(markOwnAffairs, { put: [{ id: 'phase:1', events: [event] }] });
  expect(phase.events).toEqual([{ ...event, ...mark }]);
});
