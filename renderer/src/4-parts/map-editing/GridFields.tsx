import type { Grid, Layout } from '@warledger/shared/1-core/hexes/grid';
import type { ReactNode } from 'react';
import { ChoiceField } from '../forms/choice-fields';
import { NumberField } from '../forms/fields';
import { useField } from '../forms/form-context';
import { wordOptions } from '../forms/options';
import classes from './map-editing.module.css';

/** The form's `grid`. With `found`, its columns and rows may be left blank, and are then those. */
export function GridFields({ found }: { found?: Grid }): ReactNode {
  const { value: top } = useField<Layout['top']>('grid.top');
  return (
    <div className={classes.pair}>
      <NumberField path="grid.columns" label="Columns" blank={found && String(found.columns)} />
      <NumberField path="grid.rows" label="Rows" blank={found && String(found.rows)} />
      <ChoiceField path="grid.top" label="Hex tops" options={wordOptions(['flat', 'pointy'])} />
      <ChoiceField
        path="grid.offset"
        label={top === 'flat' ? 'Lower columns' : 'Indented rows'}
        options={wordOptions(['even', 'odd'])}
      />
    </div>
  );
}

export function MilesField(): ReactNode {
  return <NumberField path="milesPerHex" label="Miles across a hex" />;
}
