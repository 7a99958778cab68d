import { type UseFormReturnType, useForm } from '@mantine/form';
import type { ActionName, InputOf, ValueOf } from '@warledger/shared/campaign/actions';
import { attempt } from '@warledger/shared/campaign/result';
import { createContext, type ReactNode, useContext } from 'react';
import type { z } from 'zod';
import { ActionForm } from '../../kit/ActionForm';
import classes from '../scenes.module.css';

type AnyForm = UseFormReturnType<Record<string, unknown>>;

const FormContext = createContext<AnyForm | null>(null);

/** The form that a field is in. Fields name their place in the action's input by a dotted path. */
export function useSceneForm(): AnyForm {
  const form = useContext(FormContext);
  if (!form) throw new Error('A field must be inside a SceneForm');
  return form;
}

interface Props<N extends ActionName, Values extends InputOf<N>> {
  action: N;
  /** The action's input, which the fields edit in place. */
  initial: Values;
  submit: ReactNode;
  /** What the action would do, shown beside the submit button. */
  footer?: (values: Values) => ReactNode;
  onDone?: (value: ValueOf<N>) => void;
  children: ReactNode | ((values: Values) => ReactNode);
}

export function SceneForm<N extends ActionName, Values extends InputOf<N>>(props: Props<N, Values>): ReactNode {
  const { initial, footer, children, ...rest } = props;
  const form = useForm({ initialValues: initial as Record<string, unknown> });
  const values = form.values as Values;
  return (
    <FormContext value={form}>
      <ActionForm
        form={form}
        input={(given) => given as Values}
        buttons={footer && <div className={classes.foresight}>{footer(values)}</div>}
        {...rest}
      >
        {typeof children === 'function' ? children(values) : children}
      </ActionForm>
    </FormContext>
  );
}

/** Works something out from a half-filled form, or gives null until its values allow that. */
export function foresee<S extends z.ZodType, T>(
  schema: S,
  values: unknown,
  work: (values: z.output<S>) => T,
): T | null {
  const parsed = schema.safeParse(values);
  const result = parsed.success ? attempt(() => work(parsed.data)) : null;
  return result?.ok ? result.value : null;
}
