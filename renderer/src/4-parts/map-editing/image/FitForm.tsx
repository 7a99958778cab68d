import { ruleSetOf } from '@warledger/shared/3-war/campaign/rule-set';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { ACTIONS } from '@warledger/shared/6-app/registry/actions';
import { deepEqual } from 'fast-equals';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useCloseDialog } from '../../../2-kit/dialogs';
import { type Fault, faultsOf } from '../../../2-kit/faults';
import { useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { ChoiceField } from '../../forms/choice-fields';
import { Form } from '../../forms/Form';
import { NumberField, TickField } from '../../forms/fields';
import { hiddenIf } from '../../forms/hidden';
import { labelledOptions } from '../../forms/options';
import { useForm } from '../../forms/use-form';
import { actOnMap } from '../act-on-map';
import { GridFields, MilesField } from '../GridFields';
import classes from '../map-editing.module.css';
import { RefitWarning, StraysField } from '../Refitting';
import { FitBoard } from './FitBoard';
import { type FitValues, fitValuesOf, fitValuesSchema, trialOf } from './fit-values';
import { type ChosenImage, storeImage } from './read-image';
import type { OnFit } from './use-anchors';

interface Props {
  chosen: ChosenImage;
  start: FitValues;
}

/** Ends by making a map of the image or, if the campaign has one, by refitting that. */
export function FitForm({ chosen, start }: Props): ReactNode {
  const war = useWar();
  const map = mapOf(war);
  const close = useCloseDialog();
  const [busy, setBusy] = useState(false);
  // The GM may close the dialog while a large image is being written.
  const cancelled = useRef(false);
  useEffect(() => {
    cancelled.current = false;
    return () => {
      cancelled.current = true;
    };
  }, []);
  const sameImage = map?.image?.attachment === chosen.stored.attachment;
  const form = useForm(
    {
      ...start,
      milesPerHex: map?.milesPerHex ?? ruleSetOf(war).milesPerHex,
      keep: sameImage ? ('picture' as const) : ('numbers' as const),
      strays: 'nearest' as const,
    },
    { hidden: ({ stretched }) => hiddenIf(!stretched, { 'spacing.down': start.spacing.down }) },
  );

  // The last values that made sense stay on the image while a field is half typed.
  const [shown, setShown] = useState(start);
  const typed = fitValuesSchema.safeParse(form.values).data;
  if (typed && !deepEqual(typed, shown)) setShown(typed);
  const trial = trialOf(shown, chosen.stored);
  const { milesPerHex, keep, strays } = form.values;
  const input = { grid: trial.grid, image: { ...chosen.stored, fit: trial.fit }, milesPerHex, keep, strays };

  const setFit: OnFit = ({ top, offset }, fit, size) => {
    const grid = { ...shown.grid, top, offset, ...size };
    form.setValues({ grid, ...fitValuesOf(grid, fit) });
  };

  const submit = async (values: FitValues, refuse: (...faults: Fault[]) => void): Promise<void> => {
    const action = map ? 'map.refit' : 'map.create';
    const faults = [...faultsOf(fitValuesSchema, values), ...faultsOf(ACTIONS[action].input, input)];
    if (faults.length > 0) return refuse(...faults);
    setBusy(true);
    const stored = await storeImage(chosen);
    if (cancelled.current) return;
    if (!stored.ok) refuse({ message: stored.failure.message });
    else if (await actOnMap(action, input, { onFailure: refuse })) close?.();
    setBusy(false);
  };

  return (
    <Form form={form} submit={map ? 'Fit the grid' : 'Make the map'} busy={busy} onSubmit={submit}>
      <div className={classes.workbench}>
        <FitBoard chosen={chosen} trial={trial} onFit={setFit} />
        <div className={classes.fields}>
          <GridFields found={trial.grid} />
          <div className={classes.pair}>
            <NumberField path="spacing.left" label="0101 from left" rightSection="px" />
            <NumberField path="spacing.top" label="0101 from top" rightSection="px" />
            <NumberField path="spacing.across" label="Column to column" rightSection="px" />
            <NumberField path="spacing.down" label="Row to row" rightSection="px" />
          </div>
          <div className={classes.pair}>
            <MilesField />
            <TickField path="stretched" label="Stretched" mt={25} />
          </div>
          {map?.image && (
            <ChoiceField
              path="keep"
              label={say('Places, {units} and paint keep')}
              options={labelledOptions({ picture: 'Their spots on the image', numbers: 'Their hex numbers' })}
            />
          )}
          {map && <StraysField />}
          {map && <RefitWarning input={input} />}
        </div>
      </div>
    </Form>
  );
}
