import { Alert } from '@mantine/core';
import { IconArrowBackUp, IconDoorExit, IconFlag, IconLadder, IconSwords } from '@tabler/icons-react';
import { counted, percent, plain } from '@warledger/shared/1-core/text/format';
import { battlesOn } from '@warledger/shared/3-war/battle/field-of';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import { whyNot } from '@warledger/shared/3-war/meetings/choices';
import { standoffAt } from '@warledger/shared/3-war/meetings/standoff';
import { defenseFigure } from '@warledger/shared/3-war/realm/buildings';
import type { Siege } from '@warledger/shared/3-war/realm/sieges';
import { assaultOn, sortieFrom, whyBusy, whyNoBattle } from '@warledger/shared/3-war/sieges/battles';
import { forecastOf, outlookInWords } from '@warledger/shared/3-war/sieges/forecast';
import { besiegersOf, garrisonOf } from '@warledger/shared/3-war/sieges/parties';
import { storesFigure } from '@warledger/shared/3-war/sieges/stores';
import { type ReactNode, useMemo } from 'react';
import { Command } from '../../2-kit/buttons';
import { Explained } from '../../2-kit/Explained';
import { MoreMenu } from '../../2-kit/MoreMenu';
import { Panel } from '../../2-kit/Panel';
import { Stat } from '../../2-kit/Stat';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { Force } from './Force';
import { turnToBattle } from './open-battle';
import { openSurrender } from './SurrenderDialog';
import classes from './sieges.module.css';
import { openOverrule } from './WearDialogs';

export function SiegePanel({ siege }: { siege: Siege }): ReactNode {
  return (
    <Panel title={`Siege of ${useWar().get(siege.place).name}`} band="var(--warn)" flex="none">
      <SiegeState siege={siege} />
    </Panel>
  );
}

/** How a siege stands, how it is likely to go, and what either side can do. */
export function SiegeState({ siege }: { siege: Siege }): ReactNode {
  const war = useWar();
  const place = war.get(siege.place);
  const forecast = useMemo(() => forecastOf(war, siege), [war, siege]);
  const { stores, fall } = forecast;
  const inside = garrisonOf(war, siege);
  const hunger = Math.max(0, ...inside.map(({ besieged }) => besieged?.hunger ?? 0));
  return (
    <div className={classes.body}>
      {siege.offered && <Offer siege={siege} />}
      <div className={classes.figures}>
        <Stat label="Stores" note={hunger > 0 ? `${plain(-hunger)} Morale` : stores === 1 ? 'week' : 'weeks'}>
          <Explained label="Weeks of stores" figure={storesFigure(war, siege)} />
        </Stat>
        <Stat
          label="Defense"
          note={forecast.engines > 0 ? `against ${counted(forecast.engines, 'engine')}` : 'no engines'}
        >
          <Explained label="Defense" figure={defenseFigure(war, place)} />
        </Stat>
        {siege.offered ? (
          <Stat label="Falls" note="if accepted">
            Today
          </Stat>
        ) : (
          <Stat label="Falls by" note={fall && (fall.chance === 1 ? 'for certain' : `${percent(fall.chance)} likely`)}>
            {fall ? `Week ${fall.week}` : 'Never'}
          </Stat>
        )}
      </div>
      <Commands siege={siege} undefended={inside.length === 0} />
      <p className={classes.soft}>
        Laid on {dateOf(war.settings.calendar, siege.since)}. {outlookInWords(war, forecast)}
      </p>
      <ul className={classes.forces}>
        <Force lead={siege.by} units={besiegersOf(war, siege)} doing="besieging" />
        <Force lead={place.polity} units={inside} doing="inside" />
      </ul>
    </div>
  );
}

function Offer({ siege }: { siege: Siege }): ReactNode {
  const war = useWar();
  return (
    <Alert color="orange" p="xs" role="status" title="It offers to surrender">
      <div className={classes.commands}>
        <Command variant="filled" unavailable={whyBusy(war, siege)} onClick={() => openSurrender(war, siege)}>
          Accept
        </Command>
        <Command onClick={() => act('place.refuseSurrender', { siege: siege.id })}>Refuse</Command>
      </div>
    </Alert>
  );
}

function Commands({ siege, undefended }: { siege: Siege; undefended: boolean }): ReactNode {
  const war = useWar();
  const place = war.get(siege.place);
  const [battle] = battlesOn(war, place.id);
  const standoff = standoffAt(war, place.id);
  const besiegers = standoff.claimants.find(({ units }) => units.some(({ polity }) => polity === siege.by));
  return (
    <div className={classes.commands}>
      {battle ? (
        <Command icon={IconSwords} onClick={() => turnToBattle({ value: battle.id })}>
          Go to the battle
        </Command>
      ) : undefended ? (
        <Command
          icon={IconFlag}
          hint={say('No {unit} is inside, so it changes hands without a fight')}
          unavailable={whyNot(war, standoff, 'take', besiegers)}
          onClick={() => act('meeting.take', { spot: place.id, party: siege.by })}
        >
          Take the place
        </Command>
      ) : (
        <>
          <Command
            icon={IconLadder}
            hint="The besiegers attack, against the present Defense"
            unavailable={whyNoBattle(war, siege, assaultOn(war, siege))}
            onClick={() => act('place.assault', { siege: siege.id }).then(turnToBattle)}
          >
            Assault
          </Command>
          <Command
            icon={IconDoorExit}
            hint="Those inside attack, without their Defense"
            unavailable={whyNoBattle(war, siege, sortieFrom(war, siege))}
            onClick={() => act('place.sortie', { siege: siege.id }).then(turnToBattle)}
          >
            Sortie
          </Command>
        </>
      )}
      <div className={classes.lastCommand}>
        <Command
          icon={IconArrowBackUp}
          hint="The besiegers fall back a hex"
          unavailable={whyBusy(war, siege)}
          onClick={() => act('place.liftSiege', { siege: siege.id })}
        >
          Lift the siege
        </Command>
        <MoreMenu
          name={`the siege of ${place.name}`}
          entries={[
            ['Overrule stores and wear…', () => openOverrule(place)],
            !siege.offered && ['Have it surrender…', () => openSurrender(war, siege)],
          ]}
        />
      </div>
    </div>
  );
}
