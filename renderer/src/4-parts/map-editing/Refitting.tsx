import { useDebouncedValue } from '@mantine/hooks';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import type { ReactNode } from 'react';
import { usePreview } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { ChoiceField } from '../forms/choice-fields';
import { Forewarning } from '../forms/Forewarning';
import { labelledOptions } from '../forms/options';

export function StraysField(): ReactNode {
  return (
    <ChoiceField
      path="strays"
      label={say('A place or {unit} left outside')}
      options={labelledOptions({ nearest: 'Moves to the nearest hex', off: 'Is taken off the map' })}
    />
  );
}

/** Working it out redraws the whole map, which a held arrow key must not wait for. */
const PAUSE = 300;

export function RefitWarning({ input }: { input: InputOf<'map.refit'> }): ReactNode {
  const [settled] = useDebouncedValue(JSON.stringify(input), PAUSE);
  return (
    <div>
      <Forewarning preview={usePreview('map.refit', JSON.parse(settled))} />
    </div>
  );
}
