import { z } from 'zod';

/** A record's kind and serial number, such as `unit:12`. Serials rise in the order that records are made. */
export type Id<K extends string> = `${K}:${number}`;

export function idOf<K extends string>(kind: K): z.ZodType<Id<K>, Id<K>> {
  return z
    .string()
    .regex(new RegExp(`^${kind}:\\d{1,12}$`), `Choose a ${kind}`)
    .meta({ refersTo: kind }) as unknown as z.ZodType<Id<K>, Id<K>>;
}

export function kindOf<K extends string>(id: Id<K>): K {
  return id.slice(0, id.indexOf(':')) as K;
}

export function serialOf(id: Id<string>): number {
  return Number(id.slice(id.indexOf(':') + 1));
}
