import { Checkbox, Group, Input, MultiSelect, Radio, TextInput } from '@mantine/core';
import { type UseFormReturnType, useForm } from '@mantine/form';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { ATTRIBUTE_NAMES } from '@warledger/shared/3-war/polity/checks';
import { ATTRIBUTES, POLITY_COLOURS, type Polity } from '@warledger/shared/3-war/polity/records';
import { foundingSchema, freeColour } from '@warledger/shared/3-war/statecraft/founding';
import type { ReactNode } from 'react';
import { navigate } from '../../1-base/routes/location';
import { openDialog } from '../../2-kit/dialogs';
import { NumberInput } from '../../2-kit/NumberInput';
import { PolityMark } from '../../2-kit/PolityMark';
import { useWar } from '../../3-session/mirror/hooks';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { optionsOf } from '../../4-parts/forms/choices';
import { politiesToOffer } from '../../4-parts/polity/choices';

type Values = Required<ReturnType<typeof foundingSchema.parse>> & { allies: Id<'polity'>[] };

export function openFoundPolity(): void {
  openDialog({ title: 'New polity', size: 560 }, <FoundPolity />);
}

export function openEditPolity(polity: Polity): void {
  openDialog({ title: `Edit ${polity.name}`, size: 560 }, <EditPolity polity={polity} />);
}

function FoundPolity(): ReactNode {
  const usual = foundingSchema.parse({ name: 'New', treasury: 100, income: 10 });
  const form = useForm<Values>({ initialValues: { ...usual, name: '', colour: freeColour(useWar()), allies: [] } });
  return (
    <ActionForm
      form={form}
      action="polity.found"
      input={(values) => values}
      submit="Found"
      onDone={(id) => navigate(`/polity/${id}`)}
    >
      <Particulars form={form} />
      <Group grow align="start">
        <NumberInput label="Treasury in BP" {...form.getInputProps('treasury')} />
        <NumberInput label="Weekly income in BP" {...form.getInputProps('income')} />
      </Group>
    </ActionForm>
  );
}

function EditPolity({ polity }: { polity: Polity }): ReactNode {
  const others = politiesToOffer(useWar(), polity.allies).filter(({ id }) => id !== polity.id);
  const form = useForm<Values>({ initialValues: { ...polity, income: 0 } });
  return (
    <ActionForm form={form} action="polity.edit" input={(values) => ({ ...values, polity: polity.id })} submit="Save">
      <Particulars form={form} />
      <MultiSelect
        label="Allies"
        description="Allied units share a place in peace. All others are hostile"
        data={optionsOf(others)}
        nothingFoundMessage="No such polity"
        {...form.getInputProps('allies')}
      />
    </ActionForm>
  );
}

function Particulars({ form }: { form: UseFormReturnType<Values> }): ReactNode {
  return (
    <>
      <TextInput label="Name" data-autofocus {...form.getInputProps('name')} />
      <Radio.Group label="Coat of arms" size="xs" {...form.getInputProps('colour')}>
        <Group justify="space-between" mt={2}>
          {POLITY_COLOURS.map((colour) => (
            <Radio
              key={colour}
              value={colour}
              aria-label={colour}
              styles={{ label: { paddingLeft: 3 } }}
              label={<PolityMark polity={{ colour }} size={20} />}
            />
          ))}
        </Group>
      </Radio.Group>
      <Checkbox
        label="The players’ own"
        description="Nothing about it is kept from them in reports or on the table display"
        {...form.getInputProps('players', { type: 'checkbox' })}
      />
      <div>
        <Group grow align="start" gap="xs">
          {ATTRIBUTES.map((attribute) => (
            <NumberInput key={attribute} label={ATTRIBUTE_NAMES[attribute]} {...form.getInputProps(attribute)} />
          ))}
          <NumberInput label="Unrest" {...form.getInputProps('unrest')} />
          <NumberInput label="Control DC" {...form.getInputProps('controlDc')} />
        </Group>
        <Input.Description mt={4}>
          A check is d20 + attribute − Unrest against the Control DC, which is usually 20 + the hexes held.
        </Input.Description>
      </div>
    </>
  );
}
