import { deepEqual } from 'fast-equals';
import { z } from 'zod';
import { defined } from './defined';

type Defaulted = Record<string, z.ZodDefault>;
type Optional<Shape extends Defaulted> = { [Key in keyof Shape]: z.ZodOptional<ReturnType<Shape[Key]['unwrap']>> };
type Whole<Shape extends Defaulted> = { [Key in keyof Shape]: z.output<Shape[Key]> };

interface Sparse<Shape extends Defaulted> {
  /** The stored form, in which every field may be absent. */
  schema: z.ZodObject<Optional<Shape>>;
  fill(stored: Partial<Whole<Shape>>): Whole<Shape>;
  trim(whole: Whole<Shape>): Partial<Whole<Shape>>;
}

/** An object that is stored without the fields that are at their defaults. Each field is declared once, in `shape`. */
export function sparse<Shape extends Defaulted>(shape: Shape): Sparse<Shape> {
  const each = <T>(value: (field: z.ZodDefault) => T): Record<string, T> =>
    Object.fromEntries(Object.entries(shape).map(([key, field]) => [key, value(field)]));
  const defaults = each((field) => field.def.defaultValue);
  return {
    schema: z.object(each((field) => z.optional(field.unwrap())) as Optional<Shape>),
    // V8 lays a parsed object's fields out in one block, which makes it and its copies quicker to read.
    fill: (stored) => JSON.parse(JSON.stringify({ ...defaults, ...defined(stored) })) as Whole<Shape>,
    trim: (whole) =>
      Object.fromEntries(Object.entries(whole).filter(([key, value]) => !deepEqual(value, defaults[key]))) as Partial<
        Whole<Shape>
      >,
  };
}
