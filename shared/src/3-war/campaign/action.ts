import type { z } from 'zod';
import { validate } from '../../1-core/values/validate';
import type { Draft } from './draft';

export interface Done<Value> {
  /** The action's name in the journal and on the Undo button, such as "Muster Pikes". */
  label: string;
  /** What the screen needs next: a new record's id, or the lines of a preview. Plain data only. */
  value: Value;
}

export interface Action<Input extends z.ZodType = z.ZodType, Value = unknown> {
  input: Input;
  run(war: Draft, input: z.output<Input>): string | Done<Value>;
}

export function action<Input extends z.ZodType, Value = undefined>(
  input: Input,
  run: (war: Draft, input: z.output<Input>) => string | Done<Value>,
): Action<Input, Value> {
  return { input, run };
}

/** Runs an action as a part of something else, with its own checks. Gives its value. */
export function carryOut<Input extends z.ZodType, Value>(
  war: Draft,
  { input, run }: Action<Input, Value>,
  asked: z.input<Input>,
): Value {
  const done = run(war, validate(input, asked));
  return (typeof done === 'string' ? undefined : done.value) as Value;
}
