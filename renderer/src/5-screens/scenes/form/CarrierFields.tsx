import { CREATURE_SIZES } from '@warledger/shared/3-war/scenes/creatures';
import type { ReactNode } from 'react';
import { ChoiceField, choicesOf, NumberField, TickField } from '../../../4-parts/scenes/form/fields';

/** What decides a load: for a team that hauls an engine, or a flyer that lifts a stone. */
export function CarrierFields({ path }: { path: string }): ReactNode {
  return (
    <>
      <NumberField path={`${path}.strength`} label="Strength" width={70} />
      <ChoiceField path={`${path}.size`} label="Size" width={110} choices={choicesOf(CREATURE_SIZES)} />
      <NumberField path={`${path}.speed`} label="Speed, ft" width={70} />
      <TickField path={`${path}.fourLegs`} label="Four legs" />
    </>
  );
}
