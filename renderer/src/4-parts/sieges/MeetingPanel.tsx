import { IconArrowBackUp, IconArrowsExchange, IconBolt, IconFlag, IconSwords, IconTent } from '@tabler/icons-react';
import { playersStake, playersStakeIn } from '@warledger/shared/3-war/auto-resolve/players';
import { hasBegun } from '@warledger/shared/3-war/forces/engagements';
import { whyNot } from '@warledger/shared/3-war/meetings/choices';
import { type Party, type Standoff, standoffAt } from '@warledger/shared/3-war/meetings/standoff';
import { defenseFigure } from '@warledger/shared/3-war/realm/buildings';
import type { Meeting } from '@warledger/shared/3-war/realm/records';
import { spotName } from '@warledger/shared/3-war/realm/spots';
import { garrisonOf, polityName } from '@warledger/shared/3-war/sieges/parties';
import type { ReactNode } from 'react';
import { Command } from '../../2-kit/buttons';
import { Explained } from '../../2-kit/Explained';
import { Panel } from '../../2-kit/Panel';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { PolityTag } from '../tags/PolityTag';
import { RESOLVE_HINT, resolveMeeting, tellOutcome } from './auto-resolve';
import { Force } from './Force';
import { turnToBattle } from './open-battle';
import { PartyCommand, type PartyOption } from './PartyCommand';
import classes from './sieges.module.css';

export function MeetingPanel({ meeting: { spot } }: { meeting: Pick<Meeting, 'spot'> }): ReactNode {
  const war = useWar();
  return (
    <Panel title={`Meeting at ${spotName(war, spot)}`} band="var(--loss)" flex="none">
      <MeetingChoices standoff={standoffAt(war, spot)} />
    </Panel>
  );
}

/** Who has met, and the five things that the GM can make of it. */
export function MeetingChoices({ standoff }: { standoff: Standoff }): ReactNode {
  const war = useWar();
  const { spot, place, siege, battle, parties, clashes, claimants } = standoff;
  const by = (some: Party[], name: 'meeting.siege' | 'meeting.take' | 'meeting.fallBack'): PartyOption[] =>
    some.map(({ lead }) => ({
      key: String(lead),
      label: <PolityTag id={lead} />,
      run: () => act(name, { spot, party: lead }),
    }));
  const wayBetween = (leads: Party['lead'][], run: PartyOption['run']): PartyOption => ({
    key: leads.join(),
    label: leads.map((lead) => polityName(war, lead)).join(' against '),
    run,
  });
  const battles = clashes.map(({ leads }) =>
    wayBetween(leads, () => act('meeting.battle', { spot, between: leads }).then(turnToBattle)),
  );
  // A battle that is already drawn up here is the one that is fought.
  const resolvable = battle
    ? clashes.slice(0, playersStakeIn(war, battle) ? 0 : 1)
    : clashes.filter(({ sides }) => !playersStake(war, sides.flat(), spot));
  const resolutions = resolvable.map(({ leads }) =>
    wayBetween(leads, () => resolveMeeting({ spot, between: leads }).then(tellOutcome)),
  );
  const takers = claimants.filter((party) => !whyNot(war, standoff, 'take', party));
  return (
    <div className={classes.body}>
      <ul className={classes.forces}>
        {parties.map(({ lead, units }) => (
          <Force key={String(lead)} lead={lead} units={units} />
        ))}
        {siege && <Force lead={place?.polity ?? null} units={garrisonOf(war, siege)} doing="inside" />}
      </ul>
      {place?.polity && (
        <p className={classes.soft}>
          The place is held by {polityName(war, place.polity)}, with Defense{' '}
          <Explained label="Defense" figure={defenseFigure(war, place)} />.
          {battle && ` ${battle.name} ${hasBegun(battle) ? 'has begun' : 'is planned'}.`}
        </p>
      )}
      <div className={classes.commands}>
        {battle ? (
          <Command variant="filled" icon={IconSwords} onClick={() => turnToBattle({ value: battle.id })}>
            Go to the battle
          </Command>
        ) : (
          <PartyCommand
            main
            icon={IconSwords}
            hint="Opens a battle with its sides and ground filled in"
            unavailable={whyNot(war, standoff, 'battle')}
            ways={battles}
          >
            Give battle
          </PartyCommand>
        )}
        {resolutions.length > 0 && (
          <PartyCommand icon={IconBolt} hint={RESOLVE_HINT} unavailable={null} ways={resolutions}>
            Auto-resolve
          </PartyCommand>
        )}
        <PartyCommand
          icon={IconTent}
          hint="Shuts the defenders in, to be starved and battered at each Upkeep"
          unavailable={whyNot(war, standoff, 'siege')}
          ways={by(claimants, 'meeting.siege')}
        >
          {siege && clashes.length === 0 ? 'Join the siege' : 'Lay siege'}
        </PartyCommand>
        <PartyCommand
          main={!battle}
          icon={IconFlag}
          hint="The place changes hands without a fight"
          unavailable={whyNot(war, standoff, 'take', takers[0])}
          ways={by(takers, 'meeting.take')}
        >
          Take the place
        </PartyCommand>
        <PartyCommand
          icon={IconArrowBackUp}
          hint="Goes back a hex, and halts there"
          unavailable={whyNot(war, standoff, 'fallBack')}
          ways={by(parties, 'meeting.fallBack')}
        >
          Fall back
        </PartyCommand>
        <Command
          icon={IconArrowsExchange}
          hint="Nobody fights, and the columns march on"
          unavailable={whyNot(war, standoff, 'pass')}
          onClick={() => act('meeting.pass', { spot })}
        >
          Let them pass
        </Command>
      </div>
    </div>
  );
}
