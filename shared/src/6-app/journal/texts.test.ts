import { describe, expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { attachmentField, MAX_NOTE_LENGTH, noteField } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { RECORD_SCHEMAS } from '../registry/schemas';
import { rewriteTexts, textsIn } from './texts';

function invented(schema, field) {
  RECORD_SCHEMAS.invented = z.object({ field: schema });
  onTestFinished(() => delete RECORD_SCHEMAS.invented);
  return { id: 'invented:1', field };
}

describe('the strings of a record', () => {
  it.each(Object.keys(RECORD_SCHEMAS))('can be searched in a %s', (kind) => {
    expect(() => textsIn({ id: `${kind}:1` }, 'note')).not.toThrow();
  });

  it.each([
    ['a note', noteField, ['note']],
    ['a note with limits of its own', noteField.trim().min(1).max(400).optional(), ['note']],
    ['a string as long as a note', z.string().max(MAX_NOTE_LENGTH), []],
    ['an id', idOf('unit').nullable(), ['reference']],
    ['an attachment', attachmentField, ['attachment']],
  ])('are told apart by their fields: %s', (_, schema, roles) => {
    const record = invented(schema, 'text');
    expect(['note', 'reference', 'attachment'].filter((role) => textsIn(record, role).length > 0)).toEqual(roles);
  });

  it('are rewritten and taken out inside a table', () => {
    const record = invented(z.record(z.string(), noteField), { a: 'kept', b: 'gone' });
    expect(rewriteTexts(record, (text) => (text === 'kept' ? 'new' : undefined)).field).toEqual({ a: 'new' });
  });

  it.each([
    z.lazy(() => noteField),
    z.unknown(),
    z.string().pipe(noteField),
    z.looseObject({}),
    z.tuple([z.int()], noteField),
    z.record(idOf('unit'), z.int()),
    z.string().meta({ holds: 'secret' }),
  ])('are never passed over in a schema of an unknown kind (%#)', (schema) => {
    expect(() => textsIn(invented(schema, 'text'), 'note')).toThrow(/ids, notes (and|or) attachments/);
  });
});

it('drops a list that would be left too short', () => {
  const camp = { id: 'place:3', name: 'Camp', polity: null, buildings: [] };
  const road = [1, 2].map((end) => ({ place: `place:${end}`, hexes: 2 }));
  expect(rewriteTexts({ ...camp, road }, (text) => (text === 'place:1' ? undefined : text))).toEqual(camp);
});
