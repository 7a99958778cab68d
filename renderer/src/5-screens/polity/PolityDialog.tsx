import { Group, Input, Radio } from '@mantine/core';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { governmentOf } from '@warledger/shared/3-war/government/records';
import { byKey } from '@warledger/shared/3-war/government/scores';
import { TYPED_SCORES } from '@warledger/shared/3-war/government/switching';
import { ATTRIBUTE_NAMES } from '@warledger/shared/3-war/polity/checks';
import { ATTRIBUTES, POLITY_COLOURS, type Polity } from '@warledger/shared/3-war/polity/records';
import { foundingSchema, freeColour } from '@warledger/shared/3-war/statecraft/founding';
import type { ReactNode } from 'react';
import { navigate } from '../../1-base/routes/location';
import { openDialog } from '../../2-kit/dialogs';
import { PolityMark } from '../../2-kit/PolityMark';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { ActionForm } from '../../4-parts/forms/ActionForm';
import { ChoicesField } from '../../4-parts/forms/choice-fields';
import { FormField, NumberField, TextField, TickField } from '../../4-parts/forms/fields';
import { hiddenIf } from '../../4-parts/forms/hidden';
import { openOn } from '../../4-parts/forms/open-on';
import { politiesToOffer, recordOptions } from '../../4-parts/forms/options';
import { useForm } from '../../4-parts/forms/use-form';

type Values = Required<ReturnType<typeof foundingSchema.parse>> & { allies: Id<'polity'>[] };

export function openFoundPolity(): void {
  openDialog({ title: say('New {polity}'), size: 560 }, <FoundPolity />);
}

export function openEditPolity({ id, name }: Polity): void {
  openOn(id, { title: `Edit ${name}`, size: 560 }, (polity) => <EditPolity polity={polity} />);
}

function FoundPolity(): ReactNode {
  const usual = foundingSchema.parse({ name: 'New', treasury: 100, income: 10 });
  const form = useForm<Values>({ ...usual, name: '', colour: freeColour(useWar()), allies: [] });
  return (
    <ActionForm
      form={form}
      action="polity.found"
      input={(values) => values}
      submit="Found"
      onDone={(id) => navigate(`/polity/${id}`)}
    >
      <Particulars />
      <Group grow align="start">
        <NumberField path="treasury" label="Treasury in BP" />
        <NumberField path="income" label="Weekly income in BP" />
      </Group>
    </ActionForm>
  );
}

function EditPolity({ polity }: { polity: Polity }): ReactNode {
  const war = useWar();
  const governed = Boolean(governmentOf(war, polity.id));
  const others = politiesToOffer(war, polity.allies).filter(({ id }) => id !== polity.id);
  const form = useForm<Values>(
    { ...polity, income: 0 },
    {
      editing: true,
      hidden: () =>
        hiddenIf(
          governed,
          byKey(TYPED_SCORES, (score) => polity[score]),
        ),
    },
  );
  return (
    <ActionForm form={form} action="polity.edit" input={(values) => ({ ...values, polity: polity.id })} submit="Save">
      <Particulars governed={governed} />
      <ChoicesField
        path="allies"
        label="Allies"
        description={say('Allied {units} share a place in peace. All others are hostile')}
        options={recordOptions(others)}
        nothingFoundMessage={say('No such {polity}')}
      />
    </ActionForm>
  );
}

function Particulars({ governed }: { governed?: boolean }): ReactNode {
  return (
    <>
      <TextField path="name" label="Name" data-autofocus />
      <FormField as={Radio.Group} path="colour" label="Coat of arms" size="xs">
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
      </FormField>
      <TickField
        path="players"
        label="The players’ own"
        description="Nothing about it is kept from them in reports or on the table display"
      />
      <div>
        <Group grow align="start" gap="xs">
          {ATTRIBUTES.map((attribute) => (
            <NumberField path={attribute} key={attribute} label={ATTRIBUTE_NAMES[attribute]} />
          ))}
          <NumberField path="unrest" label="Unrest" />
          <NumberField path="controlDc" label="Control DC" />
        </Group>
        <Input.Description mt={4}>
          {governed
            ? 'The attributes and the Control DC come from the sheet. To change one, add a term there.'
            : 'A check is d20 + attribute − Unrest against the Control DC, which is usually 20 + the hexes held.'}
        </Input.Description>
      </div>
    </>
  );
}
