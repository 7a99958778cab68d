import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { SeededDice } from '../../1-core/dice/dice';
import { ACTIONS } from '../registry/actions';
import { perform } from '../registry/perform';
import { RECORD_SCHEMAS } from '../registry/schemas';
import { playBeaconWar } from '../sample/pathfinder-war';
import { writeBranch } from './branch';
import { writeExport } from './export';
import { readJournal } from './read';
import { playSpecimen } from './specimen';
import { verifyWhole } from './verify';
import { writeJournal } from './write';

const id = '5d1c2a52-7f0e-4a57-9d43-0c6b1f1e8a11';
const NAMES = ['Mounts', 'Improved Weapons', 'Flight', 'Loyalty', 'General', 'Fog', 'Castle', 'Standard', '狼'];
const asJson = (value) => JSON.parse(JSON.stringify(value ?? null));
const stored = ({ war }) => asJson(Object.keys(RECORD_SCHEMAS).flatMap((kind) => war.all(kind)));

/** A likely value for a schema, with ids taken from the war. Many are refused, which does no harm. */
function guess(schema, war, dice) {
  const any = (list) => list[dice.roll(1, Math.max(list.length, 1)) - 1];
  const of = (inner) => guess(inner, war, dice);
  const { def } = schema;
  const kind = z.globalRegistry.get(schema)?.refersTo;
  if (kind) return any(war.all(kind))?.id;
  const guesses = {
    string: () => any(NAMES),
    number: () => Math.min(Math.max(any([0, 1, 1, 2, 5, 12]), schema.minValue), schema.maxValue),
    boolean: () => any([true, false]),
    enum: () => any(schema.options),
    literal: () => any(def.values),
    union: () => of(any(def.options)),
    pipe: () => of(def.in),
    nullable: () => (any([true, false, false]) ? null : of(def.innerType)),
    array: () => Array.from({ length: any([0, 1, 1, 2]) }, () => of(def.element)),
    tuple: () => def.items.map(of),
    object: () => Object.fromEntries(Object.entries(def.shape).map(([key, field]) => [key, of(field)])),
  };
  if (guesses[def.type]) return guesses[def.type]();
  return def.innerType && any([true, false, false]) ? of(def.innerType) : undefined;
}

const PATHFINDER_WORDS = /\b(ACR|DV)\b/;
const MASS_COMBAT_WORDS = /\b(Unit HD|[Uu]nits?|[Pp]olit(y|ies))\b/;

/** The refusal, or else the action's name and its lines in the chronicle and the ledgers. */
function saidBy({ ok, value, failure }) {
  return ok ? [value.label, ...value.change.put.flatMap(({ text, label }) => text ?? label ?? [])] : [failure.message];
}

describe('whatever a GM does', () => {
  it.each([
    [1, playSpecimen, PATHFINDER_WORDS],
    [2, playSpecimen, PATHFINDER_WORDS],
    [3, playBeaconWar, MASS_COMBAT_WORDS],
  ])(
    'the campaign keeps to its game’s words, and can be exported, imported and branched (seed %i)',
    (seed, play, foreign) => {
      const dice = SeededDice.fromSeed(seed);
      const names = Object.keys(ACTIONS);
      const { journal } = writeJournal(play().steps, { id });
      const done = new Set();
      const said = new Set();
      for (let tries = 0; tries < 1500; tries++) {
        const name = tries % 300 === 299 ? 'time.advance' : names[dice.roll(1, names.length) - 1];
        const input =
          name === 'time.advance' ? { from: journal.war.day } : guess(ACTIONS[name].input, journal.war, dice);
        const result = perform(journal.war, name, asJson(input), { overrule: true });
        for (const text of saidBy(result)) said.add(text);
        if (!result.ok) continue;
        journal.take(journal.seal(journal.lineFor(result.value)));
        done.add(name);
      }
      expect(done.size).toBeGreaterThan(names.length / 3);
      expect([...said].filter((text) => foreign.test(text) || /\{[\w ]+\}/.test(text))).toEqual([]);

      const imported = readJournal(Buffer.from(writeExport(journal, id).text), 'The export').journal;
      verifyWhole(imported, 'The export');
      expect(stored(imported)).toEqual(stored(journal));
      for (let week = 1; week * 7 <= imported.war.day; week++) {
        verifyWhole(writeBranch(imported, week, id).journal, `The branch at week ${week}`);
      }
    },
  );
});
