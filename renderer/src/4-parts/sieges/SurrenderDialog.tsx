import { Text } from '@mantine/core';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { captureInWords } from '@warledger/shared/3-war/conquest/capture';
import { someOf } from '@warledger/shared/3-war/forces/labels';
import type { Siege } from '@warledger/shared/3-war/realm/sieges';
import { garrisonOf } from '@warledger/shared/3-war/sieges/parties';
import { type SurrenderTerms, TERMS } from '@warledger/shared/3-war/sieges/surrender';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { ActionForm } from '../forms/ActionForm';
import { ChoiceField } from '../forms/choice-fields';
import { openOn } from '../forms/open-on';
import { useForm } from '../forms/use-form';

const TERMS_IN_WORDS: Record<SurrenderTerms, { label: string; effect: string }> = {
  marchOut: { label: 'Marches out', effect: 'It falls back a hex, with its arms and its commanders' },
  disband: { label: 'Lays down its arms', effect: 'It is disbanded, and its commanders are held for ransom' },
  changeSides: { label: 'Changes sides', effect: 'It serves the besiegers, without its commanders' },
};

export function openSurrender(war: War, { id, place }: Siege): void {
  openOn(id, { title: `Surrender of ${war.get(place).name}` }, (siege) => <SurrenderDialog siege={siege} />);
}

function SurrenderDialog({ siege }: { siege: Siege }): ReactNode {
  const war = useWar();
  const form = useForm<{ terms: SurrenderTerms }>({ terms: 'marchOut' });
  const garrison = garrisonOf(war, siege);
  return (
    <ActionForm
      form={form}
      action="place.acceptSurrender"
      input={({ terms }) => ({ siege: siege.id, terms })}
      submit="Accept the surrender"
    >
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {captureInWords(war, war.get(siege.place), siege.by)}{' '}
        {garrison.length > 0 ? `Its garrison is ${someOf(war, garrison)}.` : say('No {unit} is inside.')}
      </Text>
      {garrison.length > 0 && (
        <ChoiceField
          path="terms"
          label="The garrison"
          description={TERMS_IN_WORDS[form.values.terms].effect}
          options={TERMS.map((value) => ({ value, label: TERMS_IN_WORDS[value].label }))}
        />
      )}
    </ActionForm>
  );
}
