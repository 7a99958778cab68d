import type { Id } from '@warledger/shared/1-core/values/ids';
import { type Happening, type OwnEvent, ruleOf } from '@warledger/shared/3-war/events/records';
import { type EventRule, eventRuleSchema } from '@warledger/shared/3-war/events/rule';
import { STANDARD_EVENTS } from '@warledger/shared/3-war/events/standard';
import type { ReactNode } from 'react';
import { openDialog } from '../../2-kit/dialogs';
import { useWar } from '../../3-session/mirror/hooks';
import { ActionForm } from '../forms/ActionForm';
import { ChoiceField } from '../forms/choice-fields';
import { openOn } from '../forms/open-on';
import { entryOptions, none } from '../forms/options';
import { useForm } from '../forms/use-form';
import { RuleFields } from './RuleFields';

const WIDE = 900;
const BLANK: EventRule = { ...eventRuleSchema.parse({ name: 'New', effects: [{ kind: 'score' }] }), name: '' };

type Saved = (event: Id<'ownEvent'>) => void;

/** From nothing, or from a copy of `rule`. */
export function openNewEvent({ rule = BLANK, onSaved }: { rule?: EventRule; onSaved?: Saved } = {}): void {
  openDialog({ title: 'New event', size: WIDE }, <OwnEventForm own={{ rule, replaces: null }} onSaved={onSaved} />);
}

export function openOwnEvent({ id }: OwnEvent): void {
  openOn(id, { title: 'Edit the event', size: WIDE }, (own) => <OwnEventForm own={own} />);
}

export function openRewrite({ id }: Happening): void {
  openOn(id, { title: 'Change this event, for this once', size: WIDE }, (happening) => (
    <Rewrite happening={happening} />
  ));
}

function OwnEventForm({ own, onSaved }: { own: Omit<OwnEvent, 'id'> & Partial<OwnEvent>; onSaved?: Saved }): ReactNode {
  const { id: event, rule, replaces } = own;
  const form = useForm({ rule, replaces }, { editing: Boolean(event) });
  return (
    <ActionForm
      form={form}
      action="ownEvent.save"
      input={(values) => ({ ...values, event })}
      submit="Save"
      onDone={onSaved}
    >
      <RuleFields />
      <ChoiceField<OwnEvent['replaces']>
        path="replaces"
        label="On the event tables"
        w={360}
        options={[
          none('Never: it comes only when you plan it'),
          ...entryOptions(STANDARD_EVENTS).map(({ value, label }) => ({ value, label: `In place of ${label}` })),
        ]}
      />
    </ActionForm>
  );
}

function Rewrite({ happening: { id, event } }: { happening: Happening }): ReactNode {
  const form = useForm({ happening: id, rule: ruleOf(useWar(), event) }, { editing: true });
  return (
    <ActionForm form={form} action="event.rewrite" input={(values) => values} submit="Save">
      <RuleFields />
    </ActionForm>
  );
}
