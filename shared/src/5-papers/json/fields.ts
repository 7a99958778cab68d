import { z } from 'zod';

// The parts of a JSON file that a GM may write by hand. Each refusal says what to type.

export const text = z.string({ error: 'Write it as text, in quotes' }).max(500, 'That is too long to be a name');
export const names = z
  .array(text, { error: 'Write it as a list of names, in square brackets' })
  .max(100, 'List 100 at most');
export const flag = z.boolean({ error: 'Write true or false' });
export const figure = (what: string): z.ZodUnion<[z.ZodNumber, z.ZodString]> =>
  z.union([z.number(), text], { error: `Give ${what}` });

export function object<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    // The reader finds the nearest key, and needs to know which ones there are.
    error: (issue) => (issue.code === 'unrecognized_keys' ? Object.keys(shape).join(' ') : 'Write it as { … }'),
  });
}

/** `what` is a plural: "units". */
export function list<Item extends z.ZodType>(item: Item, what: string, most: number): z.ZodArray<Item> {
  return z
    .array(item, { error: `List the ${what}, in square brackets` })
    .max(most, `List ${most.toLocaleString('en')} ${what} at most`);
}
