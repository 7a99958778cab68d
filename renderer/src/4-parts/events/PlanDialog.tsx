import { Group, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { plain } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { targetName } from '@warledger/shared/3-war/events/locale';
import { type EventKey, findRule, type Happening, ruleOf, type Target } from '@warledger/shared/3-war/events/records';
import { hasRange } from '@warledger/shared/3-war/events/rule';
import { STANDARD_EVENTS } from '@warledger/shared/3-war/events/standard';
import { suitedTargets, targetsIn } from '@warledger/shared/3-war/events/targets';
import { closingDay, turnEndFrom } from '@warledger/shared/3-war/government/period';
import { type Sheet, sheetOf } from '@warledger/shared/3-war/government/sheet';
import { type Turn, turnOf } from '@warledger/shared/3-war/government/turn-records';
import type { ReactNode } from 'react';
import { Command } from '../../2-kit/buttons';
import { Cautions } from '../../2-kit/Cautions';
import { useWar } from '../../3-session/mirror/hooks';
import { ActionForm } from '../forms/ActionForm';
import { ChoiceField } from '../forms/choice-fields';
import { TickField } from '../forms/fields';
import { Gone, openOn } from '../forms/open-on';
import { entryOptions, none, type Option } from '../forms/options';
import { useForm } from '../forms/use-form';
import { openOnSheet } from '../holdings/open-governed';
import { openNewEvent } from './rule-dialogs';

const TURNS_OFFERED = 52;
/** Stands for the rule that a happening has of its own. */
const AS_CHANGED = 'as-changed';

export function openPlanEvent(polity: Id<'polity'>): void {
  openOnSheet(polity, { title: 'Plan an event', size: 560 }, (sheet) => <Plan sheet={sheet} />);
}

export function openChangeEvent({ id, polity }: Happening): void {
  openOn(id, { title: 'Change the event', size: 560 }, (happening, war) => {
    const sheet = sheetOf(war, polity);
    return sheet ? (
      <Plan sheet={sheet} replaced={happening} />
    ) : (
      <Gone>The government was ended while the dialog was open.</Gone>
    );
  });
}

function keyOf({ place, hex, office }: Target): string | null {
  return place ?? office ?? (hex ? `${hex}` : null);
}

function Plan({ sheet, replaced }: { sheet: Sheet; replaced?: Happening }): ReactNode {
  const war = useWar();
  const { polity } = sheet.government;
  const turn = turnOf(war, polity);
  const own = war.all('ownEvent').map(({ id, rule }) => ({ value: id, label: rule.name }));
  const given = replaced?.event ?? own[0]?.value ?? 'archaeological-find';
  const form = useForm({
    event: (typeof given === 'string' ? given : AS_CHANGED) as EventKey | typeof AS_CHANGED,
    turn: Math.max(turn.number, replaced?.turn ?? 0),
    target: keyOf(replaced ?? {}),
    secret: replaced?.secret ?? false,
  });
  const event = form.values.event === AS_CHANGED ? given : form.values.event;
  const rule = findRule(war, event);
  const within = rule ? targetsIn(war, sheet, rule.reach) : [];
  const targets = within.filter(keyOf);
  const target = targets.find((each) => keyOf(each) === form.values.target);
  const suits =
    !rule ||
    suitedTargets(
      war,
      sheet,
      { ...rule, effects: rule.effects.filter((each) => !hasRange(each)) },
      target ? [target] : within,
    ).length > 0;
  return (
    <ActionForm
      form={form}
      action="event.plan"
      input={(values) => ({ ...values, polity, event, target, replaces: replaced?.id })}
      submit={replaced ? 'Change it' : 'Plan it'}
    >
      <Group align="end" wrap="nowrap">
        <ChoiceField
          path="event"
          label="Event"
          flex={1}
          options={[
            ...(typeof given === 'string'
              ? []
              : [{ value: AS_CHANGED, label: `${ruleOf(war, given).name}, as changed` }]),
            ...(own.length > 0 ? [{ group: 'Your own', items: own }] : []),
            { group: 'Standard', items: entryOptions(STANDARD_EVENTS) },
          ]}
          alsoSet={() => ({ target: null })}
        />
        <Command
          icon={IconPlus}
          onClick={() => openNewEvent({ onSaved: (id) => form.setValues({ event: id, target: null }) })}
        >
          Write your own
        </Command>
      </Group>
      {rule?.summary && <Text size="sm">{rule.summary}</Text>}
      <Group grow align="start">
        <ChoiceField path="turn" label="When" options={turnOptions(war, turn)} />
        {targets.length > 0 && (
          <ChoiceField
            path="target"
            label="Falls on"
            options={[
              none('Left to chance'),
              ...targets.map((each) => ({ value: keyOf(each), label: targetName(war, each) })),
            ]}
          />
        )}
      </Group>
      <Cautions
        cautions={suits ? [] : ['As things stand it has nothing to act on there, so some effects may do nothing.']}
      />
      <TickField
        path="secret"
        label="Keep it from the players afterward too"
        description="They learn nothing of it before it is played, either way"
      />
    </ActionForm>
  );
}

function turnOptions(war: War, turn: Turn): Option<number>[] {
  let day = closingDay(war, turn);
  return Array.from({ length: TURNS_OFFERED }, (_, ahead) => {
    const label = `Turn ${plain(turn.number + ahead)}, ${dateOf(war.settings.calendar, day)}`;
    day = turnEndFrom(war, day + 1);
    return { value: turn.number + ahead, label };
  });
}
