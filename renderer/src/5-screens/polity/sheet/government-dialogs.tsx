import { Group, Text } from '@mantine/core';
import { bp, listed, plain } from '@warledger/shared/1-core/text/format';
import { ALIGNMENTS } from '@warledger/shared/2-rules/model/troops';
import { amountsInWords } from '@warledger/shared/3-war/government/adjustments';
import { ranksReached } from '@warledger/shared/3-war/government/edicts';
import { claimsOf } from '@warledger/shared/3-war/government/land/territory';
import { type Government, storedGovernment } from '@warledger/shared/3-war/government/records';
import { RENOWNS, SCORE_NAMES } from '@warledger/shared/3-war/government/scores';
import { sheetOf } from '@warledger/shared/3-war/government/sheet';
import { TYPED_SCORES } from '@warledger/shared/3-war/government/switching';
import { FORMS } from '@warledger/shared/3-war/government/tables';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import { cellsOf, rowIds } from '@warledger/shared/3-war/rule-tables/table';
import type { ReactNode } from 'react';
import { navigate } from '../../../1-base/routes/location';
import { confirm } from '../../../2-kit/confirm';
import { act } from '../../../3-session/mirror/act';
import { usePreview, useWar } from '../../../3-session/mirror/hooks';
import { say } from '../../../3-session/mirror/words';
import { ActionForm } from '../../../4-parts/forms/ActionForm';
import { ChoiceField } from '../../../4-parts/forms/choice-fields';
import { FieldRow } from '../../../4-parts/forms/FieldRow';
import { NumberField, TickField } from '../../../4-parts/forms/fields';
import { openOn } from '../../../4-parts/forms/open-on';
import { wordOptions } from '../../../4-parts/forms/options';
import { useForm } from '../../../4-parts/forms/use-form';

export function openGovern({ id, name }: Polity): void {
  openOn(id, { title: `Govern ${name}`, size: 560 }, (polity) => <Govern polity={polity} />);
}

export function openCharacter({ id }: Government): void {
  openOn(id, { title: 'Alignment and government', size: 560 }, (government) => <Character government={government} />);
}

export async function openKeepByHand({ id, name }: Polity): Promise<void> {
  const body = (
    <Text size="sm">
      The sheet’s attributes and Control DC become typed figures, and its Consumption and revenue become weekly lines.
      No more turns are played. The leaders, land and terms are kept, in case you govern it again.
    </Text>
  );
  if (await confirm({ title: `Keep ${name} by hand?`, body, verb: 'Keep by hand' }))
    await act('government.end', { polity: id });
}

export function openRestoreOrder({ id, name }: Polity): void {
  openOn(id, { title: `Restore order in ${name}`, size: 420 }, (polity) => <RestoreOrder polity={polity} />);
}

function Govern({ polity }: { polity: Polity }): ReactNode {
  const war = useWar();
  const earlier = storedGovernment(war, polity.id);
  const mapped = claimsOf(war, polity.id).length > 0;
  const form = useForm({
    alignment: earlier?.alignment ?? 'Neutral',
    form: earlier?.form ?? 'autocracy',
    land: earlier?.land ?? (mapped ? {} : { claimed: 1 }),
    keepFigures: true,
  });
  const input = { ...form.values, polity: polity.id };
  const preview = usePreview('government.begin', input);
  const sheet = preview.ok ? sheetOf(preview.value.after, polity.id) : undefined;
  return (
    <ActionForm
      form={form}
      action="government.begin"
      input={() => input}
      submit="Govern"
      onDone={() => navigate(`/polity/${polity.id}/sheet`)}
    >
      <Text size="sm">
        {say(
          'A governed {polity} works its attributes out from its leaders, edicts, land and buildings, and plays a turn with taxes and events. You can go back to keeping it by hand at any time.',
        )}
      </Text>
      <CharacterFields />
      {!mapped && <NumberField path="land.claimed" label="Hexes claimed" w={130} />}
      <TickField
        path="keepFigures"
        label="Keep today’s figures"
        description="A named term makes up the difference. Lift it once the leaders and buildings are entered"
      />
      {sheet && (
        <Text size="sm" role="status">
          It will have {listed(TYPED_SCORES.map((score) => `${SCORE_NAMES[score]} ${plain(sheet[score].value)}`))}, and
          consume {bp(sheet.consumption.value)} a turn.
        </Text>
      )}
    </ActionForm>
  );
}

function CharacterFields(): ReactNode {
  const war = useWar();
  const forms = rowIds(FORMS).map((value) => {
    const gives = amountsInWords(cellsOf(war, FORMS, value));
    return { value, label: [FORMS.rows[value].name, gives].filter(Boolean).join(': ') };
  });
  return (
    <Group align="start" wrap="nowrap">
      <ChoiceField path="alignment" label="Alignment" w={150} flex="none" options={wordOptions(ALIGNMENTS)} />
      <ChoiceField path="form" label="Government" flex={1} options={forms} />
    </Group>
  );
}

function Character({ government }: { government: Government }): ReactNode {
  const war = useWar();
  const { polity, alignment, renown, greatestSize } = government;
  const ranks = ranksReached(war, Math.max(greatestSize, sheetOf(war, polity)?.size.value ?? 0));
  const form = useForm(
    { polity, alignment, form: government.form, renown: ranks.map((_, rank) => renown[rank] ?? 'fame') },
    { editing: true },
  );
  return (
    <ActionForm form={form} action="government.edit" input={(values) => values} submit="Save">
      <CharacterFields />
      <FieldRow title="The point of Fame or Infamy that the Ruler takes">
        {ranks.map(({ from }, rank) => (
          <ChoiceField
            key={rank}
            path={`renown.${rank}`}
            label={rank === 0 ? 'At the founding' : `At Size ${plain(from)}`}
            options={wordOptions(RENOWNS)}
          />
        ))}
      </FieldRow>
    </ActionForm>
  );
}

function RestoreOrder({ polity }: { polity: Polity }): ReactNode {
  const form = useForm({ polity: polity.id, unrest: 0 });
  return (
    <ActionForm form={form} action="government.restoreOrder" input={(values) => values} submit="Restore order">
      <NumberField path="unrest" label="Unrest afterwards" description={`It is ${plain(polity.unrest)} today`} />
    </ActionForm>
  );
}
