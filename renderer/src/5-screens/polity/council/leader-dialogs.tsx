import { Group, Input } from '@mantine/core';
import { plain } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { Post } from '@warledger/shared/3-war/government/leaders';
import { type OfficeId, officeName } from '@warledger/shared/3-war/government/offices';
import { type Sheet, sheetOf } from '@warledger/shared/3-war/government/sheet';
import { ATTRIBUTE_NAMES } from '@warledger/shared/3-war/polity/checks';
import { ATTRIBUTES, type Attribute } from '@warledger/shared/3-war/polity/records';
import type { ComponentType, ReactNode } from 'react';
import { usePreview, useWar } from '../../../3-session/mirror/hooks';
import { commanderOptions } from '../../../4-parts/commanders/commander-options';
import { ActionForm } from '../../../4-parts/forms/ActionForm';
import { ChoiceField } from '../../../4-parts/forms/choice-fields';
import { Forewarning } from '../../../4-parts/forms/Forewarning';
import { NumberField, TextField } from '../../../4-parts/forms/fields';
import { useField } from '../../../4-parts/forms/form-context';
import { hiddenIf } from '../../../4-parts/forms/hidden';
import { Gone, openOn } from '../../../4-parts/forms/open-on';
import { labelledOptions, none } from '../../../4-parts/forms/options';
import { useForm } from '../../../4-parts/forms/use-form';

interface Which {
  polity: Id<'polity'>;
  office: OfficeId;
}

interface Props {
  sheet: Sheet;
  post: Post;
}

const HANDOVERS = {
  none: 'No check: the office was empty, or I am only entering it',
  abdication: 'The last holder abdicated: Unrest, and a Loyalty check',
  transfer: 'The last holder took another office: a Loyalty check',
};

export function openAppoint(which: Which): void {
  openOnPost(which, `Appoint the ${officeName(which.office)}`, Appoint);
}

export function openAttributes(which: Which): void {
  openOnPost(which, `What the ${officeName(which.office)} adds to`, Attributes);
}

function openOnPost({ polity, office }: Which, title: string, Content: ComponentType<Props>): void {
  openOn(polity, { title, size: 520 }, ({ name }, war) => {
    const sheet = sheetOf(war, polity);
    return sheet ? <Content sheet={sheet} post={sheet.council[office]} /> : <Gone>{`${name} is kept by hand.`}</Gone>;
  });
}

function Appoint({ sheet, post }: Props): ReactNode {
  const { polity } = sheet.government;
  const { office } = post;
  const form = useForm(
    {
      commander: null as Id<'commander'> | null,
      name: '',
      modifier: 0,
      attributes: attributesToChoose(sheet, post),
      handover: 'none' as keyof typeof HANDOVERS,
    },
    { hidden: ({ commander }) => hiddenIf(commander, { name: '' }) },
  );
  const input = { ...form.values, polity, office: office.id };
  const preview = usePreview('leader.appoint', input);
  return (
    <ActionForm form={form} action="leader.appoint" input={() => input} submit="Appoint">
      <Group grow align="start">
        <ChoiceField
          path="commander"
          label="Who"
          options={[none('Someone who is not a commander'), ...commanderOptions(useWar(), polity)]}
        />
        <TextField path="name" label="Name" placeholder="An unnamed officer" data-autofocus />
      </Group>
      <NumberField
        path="modifier"
        label="Modifier"
        description={`${office.abilities}, with the Leadership feat in it`}
      />
      <AttributeFields sheet={sheet} post={post} />
      <ChoiceField path="handover" label="Handover" options={labelledOptions(HANDOVERS)} />
      <Forewarning preview={preview} />
    </ActionForm>
  );
}

function Attributes({ sheet, post }: Props): ReactNode {
  const form = useForm(
    { polity: sheet.government.polity, office: post.office.id, attributes: attributesToChoose(sheet, post) },
    { editing: true },
  );
  return (
    <ActionForm form={form} action="leader.edit" input={(values) => values} submit="Save">
      <AttributeFields sheet={sheet} post={post} />
    </ActionForm>
  );
}

/** A Ruler ranks all three, so that the choice stands as the polity grows. */
function attributesToChoose({ government }: Sheet, { office }: Post): Attribute[] {
  const count = office.id === 'ruler' ? ATTRIBUTES.length : office.adds === 'chosen' ? 1 : 0;
  return [...new Set([...(government.seats[office.id]?.attributes ?? []), ...ATTRIBUTES])].slice(0, count);
}

function AttributeFields({ sheet, post }: Props): ReactNode {
  const options = labelledOptions(ATTRIBUTE_NAMES);
  const chosen = useField<Attribute[]>('attributes').value;
  if (post.office.id !== 'ruler')
    return chosen.length > 0 && <ChoiceField path="attributes.0" label="Adds to" options={options} />;
  return (
    <div>
      <Group grow align="start">
        {['First attribute', 'Second', 'Third'].map((label, rank) => (
          <ChoiceField
            key={label}
            path={`attributes.${rank}`}
            label={label}
            options={options}
            alsoSet={(taken) => ({ [`attributes.${chosen.indexOf(taken)}`]: chosen[rank] })}
          />
        ))}
      </Group>
      <Input.Description mt={4}>
        At Size {plain(sheet.size.value)} the Ruler adds to {plain(sheet.limits.rulerAttributes)} of them, from the
        first.
      </Input.Description>
    </div>
  );
}
