import { Group, NativeSelect, Stack, Text } from '@mantine/core';
import { counted } from '@warledger/shared/1-core/text/format';
import { whole } from '@warledger/shared/1-core/values/fields';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { Leader } from '@warledger/shared/2-rules/model/leader';
import type { Size } from '@warledger/shared/2-rules/model/sizes';
import type { Troops } from '@warledger/shared/2-rules/model/troops';
import { ruleSetFor } from '@warledger/shared/2-rules/rule-sets/rule-sets';
import { formUp, sizesInWords } from '@warledger/shared/2-rules/troops/head-count';
import { patternOf } from '@warledger/shared/3-war/forces/unit';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { isPlayers, politiesOf } from '@warledger/shared/3-war/polity/standing';
import { shelfOf } from '@warledger/shared/5-papers/roster/shelf/shelf';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import { type ReactNode, useState } from 'react';
import { openDialog } from '../../2-kit/dialogs';
import { NumberInput } from '../../2-kit/NumberInput';
import { useRuleSet, useWar } from '../../3-session/mirror/hooks';
import { ruleSetInPlay, say } from '../../3-session/mirror/words';
import { commanderOptions } from '../commanders/commander-options';
import { LeaderForm, newLeader } from '../commanders/LeaderForm';
import { ActionForm } from '../forms/ActionForm';
import { ChoiceField } from '../forms/choice-fields';
import { TickField } from '../forms/fields';
import { likeliestPolity, none, recordOptions } from '../forms/options';
import { useForm } from '../forms/use-form';
import classes from './army.module.css';
import { MusterSummary } from './MusterSummary';
import { TroopsForm } from './TroopsForm';

const NEW_COMMANDER = 'new';
const headCountField = whole(10, 250_000);

interface Start {
  polity?: Id<'polity'>;
  troops?: Troops;
}

interface Values {
  polity: Id<'polity'> | null;
  place: Id<'place'> | null;
  troops: Troops;
  men: number | string;
  musterTheRest: boolean;
  commander: Id<'commander'> | typeof NEW_COMMANDER | null;
  leader: Leader;
  raised: boolean;
  hidden: boolean;
}

export function openMuster(start: Start = {}): void {
  openDialog({ title: say('Muster {a unit}'), size: 1000 }, <MusterForm {...start} />);
}

function MusterForm({ polity, troops = ruleSetInPlay().troops.blank }: Start): ReactNode {
  const ruleSet = useRuleSet();
  const war = useWar();
  const templates = war.all('template');
  const places = war.all('place');
  const shelf = shelfOf(ruleSet);
  const patterns = new Map<string, Troops>([
    ...templates.map((each) => [each.id, each] as const),
    ...shelf.map((each) => [each.name, each] as const),
  ]);
  const form = useForm<Values>({
    polity: polity ?? likeliestPolity(war),
    place: null,
    troops: patternOf(troops),
    men: '',
    musterTheRest: true,
    commander: null,
    leader: newLeader(),
    raised: false,
    hidden: false,
  });
  const { values } = form;
  const count = headCountField.safeParse(values.men);
  const { further, leftOver } = restOf(values);
  const [template, setTemplate] = useState<Troops>();

  /** A name or a head count that the GM has typed is kept. */
  const startFrom = (chosen: Troops | undefined): void => {
    const { name, size } = values.troops;
    const named = name.trim() !== '' && name !== (template ?? troops).name;
    setTemplate(chosen);
    form.setValues({
      troops: {
        ...patternOf(chosen ?? ruleSetInPlay().troops.blank),
        ...(named && { name }),
        ...(count.success && { size }),
      },
    });
  };
  const setMen = (men: number | string): void => {
    const [size = values.troops.size] = formUp(ruleSet, headCountField.safeParse(men).data ?? 0).sizes;
    form.setValues({ men, troops: { ...values.troops, size } });
  };

  return (
    <ActionForm form={form} action="unit.muster" input={inputOf} submit="Muster">
      <div className={classes.muster}>
        <Stack gap="xs">
          <NativeSelect
            label="Start from a template"
            data={[
              { value: '', label: 'None' },
              ...recordOptions(templates),
              { group: 'Ready-made', items: shelf.map(({ name }) => name) },
            ]}
            value={[...patterns].find(([, each]) => each === template)?.[0] ?? ''}
            onChange={({ currentTarget }) => startFrom(patterns.get(currentTarget.value))}
          />
          <TroopsForm
            onResize={() => ({ men: '' })}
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
            <ChoiceField
              path="commander"
              label="Commander"
              options={[
                none('None'),
                { value: NEW_COMMANDER, label: 'A new commander…' },
                ...commanderOptions(war, values.polity),
              ]}
            />
            {(places.length > 0 || values.place) && (
              <ChoiceField path="place" label="Place" options={[...recordOptions(places), none('In the field')]} />
            )}
          </Group>
          {values.commander === NEW_COMMANDER && (
            <div ref={bringIntoView}>
              <LeaderForm path="leader" />
            </div>
          )}
        </Stack>
        <Stack gap="xs" className={classes.summary}>
          <ChoiceField
            path="polity"
            label={say('{Polity}')}
            options={[...recordOptions(politiesOf(war)), none(say('No {polity}'))]}
            alsoSet={() => ({ commander: values.commander === NEW_COMMANDER ? NEW_COMMANDER : null })}
          />
          <TickField path="raised" label="Already raised: pay nothing now" />
          {(values.hidden || (values.place && mapOf(war) && !isPlayers(war, values.polity))) && (
            <TickField path="hidden" label="Hidden on the players’ map" />
          )}
          {further.length > 0 && (
            <TickField path="musterTheRest" label={`Muster the rest too: ${sizesInWords(further)}`} />
          )}
          {leftOver > 0 && (
            <Text size="xs" c="dimmed">
              {say('Left over, too few for {a unit}:')} {counted(leftOver, 'man', 'men')}.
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

function restOf({ men, troops }: Values): { further: Size[]; leftOver: number } {
  const { sizes, leftOver } = formUp(ruleSetFor(troops), headCountField.safeParse(men).data ?? 0);
  return { further: sizes.slice(1), leftOver };
}

function inputOf(values: Values): InputOf<'unit.muster'> {
  const { polity, place, troops, commander, leader, raised, musterTheRest, hidden } = values;
  return {
    polity,
    place,
    troops,
    paid: !raised,
    hidden,
    further: musterTheRest ? restOf(values).further : [],
    ...(commander === NEW_COMMANDER ? { leader } : { commander }),
  };
}
