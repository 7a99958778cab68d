import { Group, Text } from '@mantine/core';
import { counted } from '@warledger/shared/1-core/text/format';
import { offersUnlucky } from '@warledger/shared/3-war/commanders/captivity';
import type { Commander } from '@warledger/shared/3-war/forces/commander-records';
import { unitLedBy } from '@warledger/shared/3-war/forces/duty';
import { unitFigures } from '@warledger/shared/3-war/forces/unit-figures';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import type { ReactNode } from 'react';
import { usePreview, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { ActionForm } from '../forms/ActionForm';
import { ChoiceField } from '../forms/choice-fields';
import { Forewarning } from '../forms/Forewarning';
import { NumberField, TickField } from '../forms/fields';
import { openOn } from '../forms/open-on';
import { none, recordOptions } from '../forms/options';
import { useForm } from '../forms/use-form';
import { PurchaseOutlooks } from '../polity/PurchaseOutlooks';
import { inTitle } from '../units/titles';

export function openRansom({ id, name }: Commander): void {
  openOn(id, { title: `Ransom ${inTitle({ id, name })}`, size: 480 }, (commander) => (
    <RansomForm commander={commander} />
  ));
}

export function openCapture({ id, name }: Commander): void {
  openOn(id, { title: `Take ${inTitle({ id, name })} captive`, size: 480 }, (commander) => (
    <CaptureForm commander={commander} />
  ));
}

function RansomForm({ commander }: { commander: Commander }): ReactNode {
  const war = useWar();
  const { id, name, polity, captivity, timesRansomed } = commander;
  const form = useForm({ price: captivity?.ransom ?? 0, unlucky: false }, { editing: true });
  const input = { commander: id, price: form.values.price, unlucky: form.values.unlucky && offersUnlucky(commander) };
  const preview = usePreview('commander.ransom', input);
  const captor = captivity?.captor
    ? `${war.get(captivity.captor).name}, and both ledgers show it`
    : say('captors who serve no {polity}');
  return (
    <ActionForm form={form} action="commander.ransom" input={() => input} submit="Pay the ransom">
      <Text size="sm">{polity && `${war.get(polity).name} pays ${captor}.`}</Text>
      <NumberField
        path="price"
        label="Price in BP"
        description="Name another price if they have bargained."
        data-autofocus
      />
      {offersUnlucky(commander) && (
        <TickField
          path="unlucky"
          label={`The troops now call ${name} unlucky`}
          description={say(
            `Ransomed ${counted(timesRansomed, 'time')} before. An unlucky commander costs {a unit} 1 Morale.`,
          )}
        />
      )}
      <Forewarning preview={preview} />
      {preview.ok && <PurchaseOutlooks polities={[polity]} after={preview.value.after} />}
    </ActionForm>
  );
}

function CaptureForm({ commander }: { commander: Commander }): ReactNode {
  const war = useWar();
  const captors = politiesOf(war).filter(({ id }) => id !== commander.polity);
  const unit = unitLedBy(war, commander.id);
  const form = useForm({
    captor: captors[0]?.id ?? null,
    ransom: unit ? Math.floor(unitFigures(war, unit).consumption.value) : 1,
  });
  return (
    <ActionForm
      form={form}
      action="commander.capture"
      input={(values) => ({ ...values, commander: commander.id })}
      submit="Take captive"
    >
      <Text size="sm">
        For a capture away from the field. A battle’s aftermath makes its own captives.{' '}
        {unit && `${unit.name} is left without a commander.`}
      </Text>
      <Group grow align="start">
        <ChoiceField
          path="captor"
          label="Held by"
          data-autofocus
          options={[...recordOptions(captors), none(say('No {polity}'))]}
        />
        <NumberField path="ransom" label="Ransom in BP" />
      </Group>
    </ActionForm>
  );
}
