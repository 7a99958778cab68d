import { Group, Input, Textarea } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import { EFFECT_GROUPS, EFFECTS } from '@warledger/shared/3-war/events/effects/effects';
import {
  type Effect,
  type EventRule,
  effectSchema,
  FACTOR_NAMES,
  MOMENT_NAMES,
  REACH_NAMES,
  SPAN_NAMES,
} from '@warledger/shared/3-war/events/rule';
import { SCORE_NAMES } from '@warledger/shared/3-war/government/scores';
import { ATTRIBUTE_NAMES } from '@warledger/shared/3-war/polity/checks';
import { buildingTable } from '@warledger/shared/3-war/realm/buildings';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../2-kit/buttons';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { ChoiceField, ChoicesField } from '../forms/choice-fields';
import { FieldSet } from '../forms/FieldRow';
import { FormField, NumberField, TextField, TickField } from '../forms/fields';
import { useEnclosingForm, useField } from '../forms/form-context';
import { labelledOptions, type Option, recordOptions } from '../forms/options';
import classes from './events.module.css';

const NEW_EFFECT = effectSchema.parse({ kind: 'score' });

function kindOptions(): { group: string; items: Option[] }[] {
  return Object.entries(EFFECT_GROUPS).map(([group, kinds]) => ({
    group: say(group),
    items: Object.entries(kinds).map(([value, { name }]) => ({ value, label: name })),
  }));
}

/** Edits the `rule` of the enclosing form. */
export function RuleFields(): ReactNode {
  const form = useEnclosingForm();
  const { value: rule } = useField<EventRule>('rule');
  const buildings = recordOptions(buildingTable(useWar()));
  return (
    <>
      <Group align="start" wrap="nowrap">
        <TextField path="rule.name" label="Name" flex={1} data-autofocus />
        <ChoiceField
          path="rule.reach"
          label="Falls on"
          options={labelledOptions(REACH_NAMES).map((reach) => ({ ...reach, label: say(reach.label) }))}
        />
        {rule.reach !== 'polity' && rule.reach !== 'leader' && (
          <ChoicesField
            path="rule.needs"
            label="Only where one of these stands"
            searchable
            options={buildings}
            flex={1}
          />
        )}
      </Group>
      <Group grow align="start">
        <FormField as={Textarea} path="rule.summary" label="What happens" size="xs" autosize />
        <FormField as={Textarea} path="rule.judgement" label="What is put to you first" size="xs" autosize />
      </Group>
      <TickField path="rule.offer" label="It is an offer, which the leaders may decline" />
      <FieldSet title="Checks">
        <CheckFields rule={rule} buildings={buildings} />
      </FieldSet>
      <FieldSet title="Effects">
        {rule.effects.map((effect, row) => (
          <EffectFields key={row} effect={effect} row={row} buildings={buildings} />
        ))}
        <Group wrap="nowrap" align="start">
          <Command icon={IconPlus} flex="none" onClick={() => form.insertListItem('rule.effects', NEW_EFFECT)}>
            Add an effect
          </Command>
          <Input.Description>
            An amount is a number or dice, such as 2, -1d4, or 1d6! to add and roll again on a 6. In a text, dice in
            braces are rolled. An effect with a narrower d% holds only if the event’s one d% falls in it.
          </Input.Description>
        </Group>
      </FieldSet>
    </>
  );
}

function CheckFields({ rule: { checks }, buildings }: { rule: EventRule; buildings: Option[] }): ReactNode {
  const form = useEnclosingForm();
  return (
    <>
      <Group align="end" gap="xs">
        {checks.map((_, place) => (
          <ChoiceField
            key={place}
            path={`rule.checks.${place}`}
            aria-label={`Check ${place + 1}`}
            options={labelledOptions(ATTRIBUTE_NAMES)}
          />
        ))}
        {checks.length < 2 && (
          <Command icon={IconPlus} onClick={() => form.insertListItem('rule.checks', 'stability')}>
            Add a check
          </Command>
        )}
        {checks.length > 0 && (
          <>
            <Command icon={IconX} onClick={() => form.removeListItem('rule.checks', checks.length - 1)}>
              Remove a check
            </Command>
            <TickField path="rule.voluntary" label="Only if the leaders choose" mb={6} />
            <NumberField path="rule.passesToEnd" label="Passes in a row to end it" w={160} ml="auto" />
          </>
        )}
      </Group>
      {checks.length > 0 && (
        <Group grow align="start" gap="xs">
          <ChoicesField path="rule.hinders" label="−1 for each" searchable options={buildings} />
          <ChoicesField path="rule.helps" label="+1 for each" searchable options={buildings} />
          <ChoicesField path="rule.factors" label="Also counts" options={labelledOptions(FACTOR_NAMES)} />
        </Group>
      )}
    </>
  );
}

function EffectFields({ effect, row, buildings }: { effect: Effect; row: number; buildings: Option[] }): ReactNode {
  const form = useEnclosingForm();
  const { reads = [] } = EFFECTS[effect.kind];
  const at = (field: keyof Effect, label: string): { path: string; 'aria-label': string } => ({
    path: `rule.effects.${row}.${field}`,
    'aria-label': `${label} of effect ${row + 1}`,
  });
  return (
    <div className={classes.effect}>
      <ChoiceField {...at('when', 'Time')} maw={150} options={labelledOptions(MOMENT_NAMES)} />
      <div className={classes.what}>
        <ChoiceField
          {...at('kind', 'Kind')}
          w={reads.length > 1 ? 140 : 290}
          options={kindOptions()}
          alsoSet={() => ({ [at('amount', '').path]: NEW_EFFECT.amount })}
        />
        {reads.includes('score') && (
          <ChoiceField {...at('score', 'Figure')} w={130} options={labelledOptions(SCORE_NAMES)} />
        )}
        {reads.includes('amount') && <TextField {...at('amount', 'Amount')} w={70} />}
        {reads.includes('lasts') && (
          <ChoiceField {...at('lasts', 'Span')} w={150} options={labelledOptions(SPAN_NAMES)} />
        )}
        {reads.includes('building') && <ChoiceField {...at('building', 'Building')} w={170} options={buildings} />}
        {reads.includes('text') && <TextField {...at('text', 'Text')} w="100%" />}
      </div>
      <NumberField {...at('from', 'Least d%')} w={68} flex="none" leftSection={<small>d%</small>} />
      <NumberField {...at('to', 'Greatest d%')} w={68} flex="none" leftSection={<small>to</small>} />
      <IconCommand
        icon={IconX}
        label={`Remove effect ${row + 1}`}
        onClick={() => form.removeListItem('rule.effects', row)}
      />
    </div>
  );
}
