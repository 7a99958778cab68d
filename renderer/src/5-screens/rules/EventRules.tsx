import { IconCopy, IconPencil, IconPlus, IconTrash } from '@tabler/icons-react';
import { listed } from '@warledger/shared/1-core/text/format';
import { effectsInWords } from '@warledger/shared/3-war/events/effects/effects';
import { type EventRule, isContinuous, MOMENT_NAMES, MOMENTS, REACH_NAMES } from '@warledger/shared/3-war/events/rule';
import { STANDARD_EVENTS } from '@warledger/shared/3-war/events/standard';
import { ATTRIBUTE_NAMES } from '@warledger/shared/3-war/polity/checks';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../2-kit/buttons';
import { Panel } from '../../2-kit/Panel';
import { RuledList, RuledRow } from '../../2-kit/RuledList';
import { act } from '../../3-session/mirror/act';
import { useAll, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { openNewEvent, openOwnEvent } from '../../4-parts/events/rule-dialogs';

export function EventRules(): ReactNode {
  return (
    <>
      <Panel
        title="Your own events"
        flush
        actions={
          <Command icon={IconPlus} onClick={() => openNewEvent()}>
            Write an event
          </Command>
        }
      >
        <RuledList empty="Write one, or start from a copy of a standard one. Plan it for a turn on a government’s Turn tab.">
          {useAll('ownEvent').map((own) => (
            <EventRow
              key={own.id}
              rule={own.rule}
              note={own.replaces && `In place of ${STANDARD_EVENTS[own.replaces].name}`}
            >
              <IconCommand icon={IconPencil} label={`Edit ${own.rule.name}`} onClick={() => openOwnEvent(own)} />
              <IconCommand
                icon={IconTrash}
                label={`Remove ${own.rule.name}`}
                onClick={() => act('ownEvent.remove', { event: own.id })}
              />
            </EventRow>
          ))}
        </RuledList>
      </Panel>
      <Panel title="Standard events" flush>
        <RuledList>
          {Object.values(STANDARD_EVENTS).map((rule) => (
            <EventRow key={rule.name} rule={rule}>
              <IconCommand
                icon={IconCopy}
                label={`Start from a copy of ${rule.name}`}
                onClick={() => openNewEvent({ rule })}
              />
            </EventRow>
          ))}
        </RuledList>
      </Panel>
    </>
  );
}

function EventRow({ rule, note, children }: { rule: EventRule; note?: string | null; children: ReactNode }): ReactNode {
  const war = useWar();
  const { name, summary, reach, checks, voluntary, passesToEnd, effects } = rule;
  const facts = [
    say(REACH_NAMES[reach]),
    isContinuous(rule) && 'Continuous',
    checks.length > 0 && `${voluntary ? 'May check' : 'Checks'} ${listed(checks.map((each) => ATTRIBUTE_NAMES[each]))}`,
    passesToEnd > 0 && `${passesToEnd} passes in a row end it`,
    note,
  ];
  return (
    <RuledRow name={name} note={facts.filter(Boolean).join(' · ')} actions={children}>
      {summary}
      {MOMENTS.map((moment) => {
        const words = effectsInWords(
          war,
          effects.filter(({ when }) => when === moment),
        );
        return (
          words && (
            <div key={moment}>
              <i>{MOMENT_NAMES[moment]}:</i> {words}
            </div>
          )
        );
      })}
    </RuledRow>
  );
}
