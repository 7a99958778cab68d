import { Checkbox, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { counted } from '@warledger/shared/1-core/text/format';
import { whole } from '@warledger/shared/1-core/values/fields';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { formUp, sizesInWords } from '@warledger/shared/2-rules/troops/head-count';
import type { Leader } from '@warledger/shared/2-rules/troops/leader';
import type { Size } from '@warledger/shared/2-rules/troops/sizes';
import type { Troops } from '@warledger/shared/2-rules/troops/troops';
import { patternOf } from '@warledger/shared/3-war/forces/unit';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import type { ReactNode } from 'react';
import { openDialog } from '../../2-kit/dialogs';
import { NumberInput } from '../../2-kit/NumberInput';
import { useWar } from '../../3-session/mirror/hooks';
import { BLANK_LEADER, LeaderForm } from '../commanders/LeaderForm';
import { commanderOptions } from '../commanders/options';
import { ActionForm } from '../forms/ActionForm';
import { idOrNull, likeliestPolity, optionsOf } from '../forms/choices';
import classes from './army.module.css';
import { MusterSummary } from './MusterSummary';
import { BLANK_TROOPS, TroopsForm } from './TroopsForm';

const NEW_COMMANDER = 'new';
const headCountField = whole(10, 250_000);

interface Start {
  polity?: Id<'polity'>;
  troops?: Troops;
}

interface Values {
  polity: string;
  place: string;
  troops: Troops;
  men: number | string;
  musterTheRest: boolean;
  commander: string;
  leader: Leader;
  raised: boolean;
}

export function openMuster(start: Start = {}): void {
  openDialog({ title: 'Muster a unit', size: 1000 }, <MusterForm {...start} />);
}

function MusterForm({ polity, troops = BLANK_TROOPS }: Start): ReactNode {
  const war = useWar();
  const templates = war.all('template');
  const places = war.all('place');
  const form = useForm<Values>({
    initialValues: {
      polity: polity ?? likeliestPolity(war),
      place: '',
      troops: patternOf(troops),
      men: '',
      musterTheRest: true,
      commander: '',
      leader: BLANK_LEADER,
      raised: false,
    },
  });
  const { values } = form;
  const count = headCountField.safeParse(values.men);
  const { further, leftOver } = restOf(values);

  const setTroops = (changed: Troops): void => {
    form.setValues({ troops: changed, ...(changed.size !== values.troops.size && { men: '' }) });
  };
  const setMen = (men: number | string): void => {
    const [size = values.troops.size] = formUp(headCountField.safeParse(men).data ?? 0).sizes;
    form.setValues({ men, troops: { ...values.troops, size } });
  };

  return (
    <ActionForm form={form} action="unit.muster" input={inputOf} submit="Muster">
      <div className={classes.muster}>
        <Stack gap="xs">
          <TroopsForm
            value={values.troops}
            onChange={setTroops}
            errors={form.errors}
            besideSize={
              <NumberInput
                label="Or head count"
                value={values.men}
                onChange={setMen}
                error={values.men !== '' && count.error?.issues[0]?.message}
              />
            }
          />
          <Group grow align="start" gap="xs">
            <NativeSelect
              label="Commander"
              data={[
                { value: '', label: 'None' },
                { value: NEW_COMMANDER, label: 'A new commander…' },
                ...commanderOptions(war, idOrNull(values.polity)),
              ]}
              {...form.getInputProps('commander')}
            />
            {places.length > 0 && (
              <NativeSelect label="Place" data={optionsOf(places, 'In the field')} {...form.getInputProps('place')} />
            )}
            {templates.length > 0 && (
              <NativeSelect
                label="Start from a template"
                data={optionsOf(templates, 'None')}
                defaultValue=""
                onChange={({ currentTarget }) =>
                  setTroops(patternOf(templates.find(({ id }) => id === currentTarget.value) ?? BLANK_TROOPS))
                }
              />
            )}
          </Group>
          {values.commander === NEW_COMMANDER && (
            <div ref={bringIntoView}>
              <LeaderForm
                value={values.leader}
                onChange={(leader) => form.setFieldValue('leader', leader)}
                errors={form.errors}
              />
            </div>
          )}
        </Stack>
        <Stack gap="xs" className={classes.summary}>
          <NativeSelect
            label="Polity"
            data={optionsOf(politiesOf(war), 'No polity')}
            {...form.getInputProps('polity')}
            onChange={({ currentTarget }) =>
              form.setValues({
                polity: currentTarget.value,
                commander: values.commander === NEW_COMMANDER ? NEW_COMMANDER : '',
              })
            }
          />
          <Checkbox label="Already raised: pay nothing now" {...form.getInputProps('raised', { type: 'checkbox' })} />
          {further.length > 0 && (
            <Checkbox
              label={`Muster the rest too: ${sizesInWords(further)}`}
              {...form.getInputProps('musterTheRest', { type: 'checkbox' })}
            />
          )}
          {leftOver > 0 && (
            <Text size="xs" c="dimmed">
              Left over, too few for a unit: {counted(leftOver, 'man', 'men')}.
            </Text>
          )}
          <MusterSummary input={inputOf(values)} />
        </Stack>
      </div>
    </ActionForm>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}

function restOf({ men }: Values): { further: Size[]; leftOver: number } {
  const { sizes, leftOver } = formUp(headCountField.safeParse(men).data ?? 0);
  return { further: sizes.slice(1), leftOver };
}

function inputOf(values: Values): InputOf<'unit.muster'> {
  const { polity, place, troops, commander, leader, raised, musterTheRest } = values;
  return {
    polity: idOrNull(polity),
    place: idOrNull(place),
    troops,
    paid: !raised,
    further: musterTheRest ? restOf(values).further : [],
    ...(commander === NEW_COMMANDER ? { leader } : { commander: idOrNull<'commander'>(commander) }),
  };
}
