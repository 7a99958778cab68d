import { z } from 'zod';
import { MAX_NOTE_LENGTH } from '../campaign/fields';
import { type Id, kindOf } from '../campaign/ids';
import { type AnyRecord, type Kind, RECORD_SCHEMAS } from '../campaign/records';

/** What a record's schema says a string is: another record's id, or the GM's free text. */
type Role = 'reference' | 'note';

/** Returns the string to put in its place, or undefined to take it out. */
type Rewrite = (text: string, role: Role) => string | undefined;

const GONE = Symbol('gone');

/**
 * A copy of a record with its references and notes rewritten. What is taken out becomes null, or absent, or leaves its
 * list, whichever is allowed nearest to it. Undefined if the record cannot do without it.
 */
export function rewriteTexts(record: AnyRecord, rewrite: Rewrite): AnyRecord | undefined {
  const copy = walk(RECORD_SCHEMAS[kindOf(record.id)], record, rewrite);
  return copy === GONE ? undefined : (copy as AnyRecord);
}

export function referencesIn(record: AnyRecord): Id<Kind>[] {
  return textsIn(record, 'reference') as Id<Kind>[];
}

export function textsIn(record: AnyRecord, wanted: Role): string[] {
  const found: string[] = [];
  rewriteTexts(record, (text, role) => {
    if (role === wanted) found.push(text);
    return text;
  });
  return found;
}

function walk(schema: z.core.$ZodType, value: unknown, rewrite: Rewrite): unknown {
  if (value === null || (typeof value !== 'object' && typeof value !== 'string')) return value;
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const within = (inner: z.core.$ZodType | null | undefined, part = value as unknown): unknown =>
    inner ? walk(inner, part, rewrite) : part;
  switch (def.type) {
    case 'string': {
      const role = roleOf(schema);
      return role ? (rewrite(value as string, role) ?? GONE) : value;
    }
    case 'nullable':
    case 'optional': {
      const inner = within(def.innerType);
      return inner !== GONE ? inner : def.type === 'nullable' ? null : undefined;
    }
    case 'default':
    case 'readonly':
      return within(def.innerType);
    case 'lazy':
      return within(def.getter());
    case 'union':
      return within(def.options.find((option) => z.safeParse(option, value).success));
    case 'array':
      return (value as unknown[]).map((item) => within(def.element, item)).filter((item) => item !== GONE);
    case 'tuple': {
      const items = (value as unknown[]).map((item, index) => within(def.items[index] ?? def.rest, item));
      return items.includes(GONE) ? GONE : items;
    }
    case 'object':
    case 'record': {
      const fields = Object.entries(value).map(([key, field]) => [
        key,
        within(def.type === 'record' ? def.valueType : Object.hasOwn(def.shape, key) ? def.shape[key] : null, field),
      ]);
      return fields.some(([, field]) => field === GONE) ? GONE : Object.fromEntries(fields);
    }
    default:
      return value;
  }
}

function roleOf(schema: z.core.$ZodType): Role | null {
  if (z.globalRegistry.get(schema)?.refersTo) return 'reference';
  return schema instanceof z.ZodString && schema.maxLength === MAX_NOTE_LENGTH ? 'note' : null;
}
