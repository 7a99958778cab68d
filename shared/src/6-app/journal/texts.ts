import { z } from 'zod';
import { kindOf } from '../../1-core/values/ids';
import type { AnyRecord } from '../../3-war/campaign/records';
import { RECORD_SCHEMAS } from '../registry/schemas';

/** What a record's schema says a string is: another record's id, the GM's free text, or an attachment's name. */
type Role = 'reference' | 'note' | 'attachment';

/** Returns the string to put in its place, or undefined to take it out. */
type Rewrite = (text: string, role: Role) => string | undefined;

/** Returns the same value if nothing in it changes, and GONE if it cannot do without what was taken out. */
type Walker = (value: never, rewrite: Rewrite) => unknown;

const GONE = Symbol('gone');

/**
 * A valid record with those strings rewritten. What is taken out becomes null, or absent, or leaves its
 * list, whichever is allowed nearest to it. Undefined if the record cannot do without it.
 */
export function rewriteTexts(record: AnyRecord, rewrite: Rewrite): AnyRecord | undefined {
  const rewritten = walk(walkerFor(RECORD_SCHEMAS[kindOf(record.id)]), record, rewrite);
  return rewritten === GONE ? undefined : (rewritten as AnyRecord);
}

export function textsIn(record: AnyRecord, wanted: Role): string[] {
  const found: string[] = [];
  rewriteTexts(record, (text, role) => {
    if (role === wanted) found.push(text);
    return text;
  });
  return found;
}

function walk(walker: Walker | null, value: unknown, rewrite: Rewrite): unknown {
  return walker && value != null ? walker(value as never, rewrite) : value;
}

const walkers = new WeakMap<z.core.$ZodType, Walker | null>();

/** Null where a schema holds no such string, which spares most of a long war from being walked at all. */
function walkerFor(schema: z.core.$ZodType): Walker | null {
  if (!walkers.has(schema)) walkers.set(schema, makeWalker(schema));
  return walkers.get(schema) ?? null;
}

const STRING_WALKERS: Record<Role, Walker> = {
  reference: (text: string, rewrite) => rewrite(text, 'reference') ?? GONE,
  note: (text: string, rewrite) => rewrite(text, 'note') ?? GONE,
  attachment: (text: string, rewrite) => rewrite(text, 'attachment') ?? GONE,
};

function makeWalker(schema: z.core.$ZodType): Walker | null {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  switch (def.type) {
    case 'string':
      return stringWalker(z.globalRegistry.get(schema));
    case 'number':
    case 'boolean':
    case 'enum':
    case 'literal':
    case 'null':
      return null;
    case 'record':
      if (walkerFor(def.keyType)) throw new Error('A stored table cannot have ids, notes or attachments as its keys');
      return tableWalker(walkerFor(def.valueType));
    case 'nullable':
      return orElse(walkerFor(def.innerType), null);
    case 'optional':
      return orElse(walkerFor(def.innerType), undefined);
    case 'default':
    case 'readonly':
      return walkerFor(def.innerType);
    case 'union':
      return unionWalker(def.options);
    case 'array':
      return listWalker(schema, walkerFor(def.element));
    case 'tuple':
      return def.rest ? unknown('tuple with a rest') : fieldWalker(Object.entries(def.items));
    case 'object':
      if (def.catchall && def.catchall._zod.def.type !== 'never') return unknown('object with a catchall');
      return fieldWalker(Object.entries(def.shape));
    default:
      return unknown(def.type);
  }
}

/** Passing over it could put a rewritten note into an export, or leave an attachment behind. */
function unknown(kind: string): never {
  throw new Error(`A record holds a kind of schema that cannot be searched for ids, notes and attachments: ${kind}`);
}

function stringWalker({ refersTo, holds }: z.GlobalMeta = {}): Walker | null {
  if (refersTo) return STRING_WALKERS.reference;
  if (holds === undefined) return null;
  return holds === 'note' || holds === 'attachment' ? STRING_WALKERS[holds] : unknown(`string that holds ${holds}`);
}

function tableWalker(each: Walker | null): Walker | null {
  if (!each) return null;
  return (table: Record<string, unknown>, rewrite) => {
    const entries = Object.entries(table).map(([key, value]) => [key, walk(each, value, rewrite)] as const);
    if (entries.every(([key, value]) => value === table[key])) return table;
    return Object.fromEntries(entries.filter(([, value]) => value !== GONE));
  };
}

function orElse(inner: Walker | null, fallback: null | undefined): Walker | null {
  if (!inner) return null;
  return (value, rewrite) => {
    const rewritten = inner(value, rewrite);
    return rewritten === GONE ? fallback : rewritten;
  };
}

function unionWalker(options: readonly z.core.$ZodType[]): Walker | null {
  const [first = null, ...others] = options.map(walkerFor);
  if (others.every((other) => other === first)) return first;
  return (value, rewrite) => {
    const option = options.find((each) => z.safeParse(each, value).success);
    return walk(option ? walkerFor(option) : null, value, rewrite);
  };
}

function listWalker(schema: z.core.$ZodType, each: Walker | null): Walker | null {
  if (!each) return null;
  return (list: unknown[], rewrite) => {
    const items = list.map((item) => walk(each, item, rewrite));
    if (items.every((item, index) => item === list[index])) return list;
    const left = items.filter((item) => item !== GONE);
    // A list that must have so many items cannot do without one.
    return left.length === list.length || z.safeParse(schema, left).success ? left : GONE;
  };
}

function fieldWalker(schemas: [string, z.core.$ZodType][]): Walker | null {
  const fields = schemas.map(([key, schema]) => ({ key, walker: walkerFor(schema) })).filter(({ walker }) => walker);
  if (fields.length === 0) return null;
  return (whole: Record<string, unknown>, rewrite) => {
    let rewritten = whole;
    for (const { key, walker } of fields) {
      const field = walk(walker, whole[key], rewrite);
      if (field === GONE) return GONE;
      if (field !== whole[key]) rewritten = Object.assign(Array.isArray(whole) ? [] : {}, rewritten, { [key]: field });
    }
    return rewritten;
  };
}
