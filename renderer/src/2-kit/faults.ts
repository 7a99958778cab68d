import type { UseFormReturnType } from '@mantine/form';
import { flushSync } from 'react-dom';
import type { z } from 'zod';

export interface Fault {
  message: string;
  field?: string;
}

export function faultsOf(schema: z.ZodType, input: unknown): Fault[] {
  return schema.safeParse(input).error?.issues.map(({ message, path }) => ({ message, field: path.join('.') })) ?? [];
}

/** Whether a field objects to what it holds, apart from the last refusal. The first that does takes the focus. */
export function stopsAtField<Values>(form: UseFormReturnType<Values>, within: HTMLFormElement): boolean {
  flushSync(() => {
    form.clearErrors();
    within.checkValidity();
  });
  const field = within.querySelector<HTMLElement>('[aria-invalid="true"]');
  field?.focus();
  return field !== null;
}

/** Puts each fault beside its field and focuses the first. Returns the first that has no field on screen. */
export function showFaults<Values>(
  form: UseFormReturnType<Values>,
  within: HTMLElement,
  faults: Fault[],
): string | null {
  const placed = faults.map((fault) => ({ ...fault, input: inputFor(within, fault.field ?? '') }));
  form.setErrors(
    Object.fromEntries(placed.flatMap(({ input, message }) => (input ? [[input.dataset.path, message]] : []))),
  );
  placed.find(({ input }) => input)?.input?.focus();
  return placed.find(({ input }) => !input)?.message ?? null;
}

/** An action may nest what a form keeps flat, so `troops.hd` also finds a field named `hd`. */
function inputFor(within: HTMLElement, field: string): HTMLElement | undefined {
  const inputs = [...within.querySelectorAll<HTMLElement>('[data-path]')];
  return (
    inputs.find(({ dataset }) => dataset.path === field) ??
    inputs.find(({ dataset }) => field.endsWith(`.${dataset.path}`) || field.startsWith(`${dataset.path}.`))
  );
}
