import { IconPlus } from '@tabler/icons-react';
import { plain } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { wishInWords } from '@warledger/shared/3-war/events/effects/wishes';
import { titleOf } from '@warledger/shared/3-war/events/locale';
import { type Happening, happeningsOf } from '@warledger/shared/3-war/events/records';
import type { ReactNode } from 'react';
import { Command } from '../../../2-kit/buttons';
import { MoreMenu } from '../../../2-kit/MoreMenu';
import { Panel } from '../../../2-kit/Panel';
import { RuledList, RuledRow } from '../../../2-kit/RuledList';
import { act } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';
import { openChangeEvent, openPlanEvent } from '../../../4-parts/events/PlanDialog';
import { openRewrite } from '../../../4-parts/events/rule-dialogs';

/** Those that are under way or planned. */
export function EventsPanel({ polity }: { polity: Id<'polity'> }): ReactNode {
  const war = useWar();
  return (
    <Panel
      title="Events"
      flush
      actions={
        <Command icon={IconPlus} onClick={() => openPlanEvent(polity)}>
          Plan an event
        </Command>
      }
    >
      <RuledList empty="None is under way or planned.">
        {happeningsOf(war, polity)
          .toSorted((a, b) => a.turn - b.turn)
          .map((happening) => (
            <EventRow key={happening.id} happening={happening} />
          ))}
      </RuledList>
    </Panel>
  );
}

function EventRow({ happening }: { happening: Happening }): ReactNode {
  const war = useWar();
  const { id, stage, turn, wish } = happening;
  const title = titleOf(war, happening);
  const begun = stage !== 'planned' && stage !== 'new';
  const standing = {
    planned: `Comes in turn ${plain(turn)}.`,
    new: 'New this turn.',
    continuing: `Goes on in turn ${plain(turn)}.`,
    waiting: wish && wishInWords(war, wish),
  };
  return (
    <RuledRow
      name={title}
      actions={
        <MoreMenu
          name={title}
          entries={[
            !begun && ['Another event, place or turn…', () => openChangeEvent(happening)],
            ['Change what it does…', () => openRewrite(happening)],
            [begun ? 'End it' : 'Call it off', () => act('event.end', { happening: id })],
          ]}
        />
      }
    >
      {standing[stage]}
    </RuledRow>
  );
}
