import { Checkbox, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { formUp, sizesInWords } from '@warledger/shared/army/head-count';
import type { Size } from '@warledger/shared/army/sizes';
import type { Troops } from '@warledger/shared/army/troops';
import { patternOf } from '@warledger/shared/army/unit';
import type { InputOf } from '@warledger/shared/campaign/actions';
import { whole } from '@warledger/shared/campaign/fields';
import type { Id } from '@warledger/shared/campaign/ids';
import type { Leader } from '@warledger/shared/commanders/records';
import { counted } from '@warledger/shared/figures/format';
import { politiesOf } from '@warledger/shared/polity/standing';
import type { ReactNode } from 'react';
import { BLANK_LEADER, LeaderForm } from '../commanders/LeaderForm';
import { commanderOptions } from '../commanders/options';
import { ActionForm } from '../kit/ActionForm';
import { openDialog } from '../kit/dialogs';
import { NumberInput } from '../kit/NumberInput';
import { useWar } from '../session/hooks';
import classes from './army.module.css';
import { idOrNull, likeliestPolity, optionsOf } from './choices';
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
