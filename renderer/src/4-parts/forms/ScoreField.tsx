import type { NumberFieldSpec } from '@warledger/shared/2-rules/model/rule-set';
import type { ReactNode } from 'react';
import { ChoiceField } from './choice-fields';
import { NumberField } from './fields';

interface Props {
  path: string;
  score: Pick<NumberFieldSpec<never>, 'label' | 'options'>;
  description?: ReactNode;
}

/** One of the numbers that a rule set asks for, which is typed or chosen. */
export function ScoreField({ score: { label, options }, ...field }: Props): ReactNode {
  return options ? (
    <ChoiceField {...field} label={label} options={options} />
  ) : (
    <NumberField {...field} label={label} />
  );
}
