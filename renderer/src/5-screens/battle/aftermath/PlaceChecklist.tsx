import { Checkbox, NativeSelect } from '@mantine/core';
import type { PlaceChoice } from '@warledger/shared/3-war/aftermath/place-fate';
import type { PlacePreview } from '@warledger/shared/3-war/aftermath/preview';
import type { Place } from '@warledger/shared/3-war/realm/records';
import { polityName } from '@warledger/shared/3-war/sieges/parties';
import type { ReactNode } from 'react';
import { useWar } from '../../../3-session/mirror/hooks';
import { PolityTag } from '../../../4-parts/tags/PolityTag';
import classes from './aftermath.module.css';

interface Props {
  place: Place;
  preview: PlacePreview;
  choice: PlaceChoice;
  onChoose: (choice: PlaceChoice) => void;
}

/** What becomes of the place where the battle was fought. */
export function PlaceChecklist({ place, preview: { lines, takers }, choice, onChoose }: Props): ReactNode {
  const war = useWar();
  if (lines.length === 0) return null;
  return (
    <section className={classes.unit} aria-label={place.name}>
      <h3>
        <PolityTag id={place.polity}>{place.name}</PolityTag>
      </h3>
      {lines.map(({ step, text, ticked }) => (
        <div key={step} className={classes.line} data-ruling={!ticked || undefined}>
          <Checkbox
            label={text}
            checked={ticked}
            onChange={() => onChoose({ ...choice, ticks: { ...choice.ticks, [step]: !ticked } })}
            classNames={{ label: classes.label }}
          />
          {step === 'capture' && ticked && takers.length > 1 && (
            <NativeSelect
              aria-label={`Who takes ${place.name}`}
              w={150}
              data={takers.map((taker) => ({ value: String(taker), label: polityName(war, taker) }))}
              value={String(takers.find((taker) => taker === choice.taker) ?? takers[0])}
              onChange={({ currentTarget }) =>
                onChoose({ ...choice, taker: takers.find((taker) => String(taker) === currentTarget.value) })
              }
            />
          )}
        </div>
      ))}
    </section>
  );
}
