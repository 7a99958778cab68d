import { type UseFormReturnType, useForm } from '@mantine/form';
import { attempt } from '@warledger/shared/1-core/values/result';
import type { ActionName, InputOf, ValueOf } from '@warledger/shared/6-app/registry/actions';
import { createContext, type ReactNode, useContext, useEffect, useState } from 'react';
import type { z } from 'zod';
import { ActionForm } from '../../forms/ActionForm';
import { Cautions } from '../Cautions';
import classes from '../scenes.module.css';
import { type Hidden, withoutHidden } from './hidden';

type AnyForm = UseFormReturnType<Record<string, unknown>>;

interface Shared {
  form: AnyForm;
  hidden: Hidden;
  /** Tells the GM that the form has let go of something. */
  note: (lapse: string) => void;
}

const FormContext = createContext<Shared | null>(null);

function useShared(): Shared {
  const shared = useContext(FormContext);
  if (!shared) throw new Error('A field must be inside a SceneForm');
  return shared;
}

/** The form that a field is in. Fields name their place in the action's input by a dotted path. */
export function useSceneForm(): AnyForm {
  return useShared().form;
}

export function useIsHidden(path: string): boolean {
  return path in useShared().hidden;
}

/** While there is a `lapse` to tell of, the field at `path` gives up what it holds for `rest`, and the form says so. */
export function useLapse(path: string, lapse: string | null, rest: unknown): void {
  const { form, note } = useShared();
  useEffect(() => {
    if (!lapse) return;
    form.setFieldValue(path, rest);
    note(lapse);
  });
}

interface Props<N extends ActionName, Values extends InputOf<N>> {
  action: N;
  /** The action's input, which the fields edit in place. */
  initial: Values;
  /** A hidden field is not shown, cannot stop the form and is not applied. */
  hidden?: (values: Values) => Hidden;
  submit: ReactNode;
  /** What the action would do, shown beside the submit button. */
  footer?: (values: Values) => ReactNode;
  onDone?: (value: ValueOf<N>) => void;
  children: ReactNode | ((values: Values) => ReactNode);
}

export function SceneForm<N extends ActionName, Values extends InputOf<N>>(props: Props<N, Values>): ReactNode {
  const { initial, hidden: hiddenIn, footer, onDone, children, ...rest } = props;
  const form = useForm({ initialValues: initial as Record<string, unknown> });
  const [lapses, setLapses] = useState<string[]>([]);
  const note = (lapse: string): void => setLapses((told) => [...new Set([...told, lapse])]);
  const hidden = hiddenIn?.(form.values as Values) ?? {};
  const values = withoutHidden(form.values as Values, hidden);
  const foresight = (footer || lapses.length > 0) && (
    <div className={classes.foresight}>
      {footer?.(values)}
      <Cautions cautions={lapses} />
    </div>
  );
  return (
    <FormContext value={{ form, hidden, note }}>
      <ActionForm
        form={form}
        input={(given) => withoutHidden(given as Values, hidden)}
        buttons={foresight}
        onDone={(value) => {
          // What the action itself has made lapse is still news.
          setLapses((told) => told.filter((lapse) => !lapses.includes(lapse)));
          onDone?.(value);
        }}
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
