import { CREATURE_SIZES } from '@warledger/shared/3-war/scenes/creatures';
import type { ReactNode } from 'react';
import { ChoiceField } from '../../../4-parts/forms/choice-fields';
import { NumberField, TickField } from '../../../4-parts/forms/fields';
import { wordOptions } from '../../../4-parts/forms/options';

/** What decides a load: for a team that hauls an engine, or a flyer that lifts a stone. */
export function CarrierFields({ path }: { path: string }): ReactNode {
  return (
    <>
      <NumberField path={`${path}.strength`} label="Strength" w={70} />
      <ChoiceField path={`${path}.size`} label="Size" w={110} options={wordOptions(CREATURE_SIZES)} />
      <NumberField path={`${path}.speed`} label="Speed, ft" w={70} />
      <TickField path={`${path}.fourLegs`} label="Four legs" />
    </>
  );
}
