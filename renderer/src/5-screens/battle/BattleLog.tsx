import { Badge } from '@mantine/core';
import { diceRolled, type LoggedRoll, rollTotal } from '@warledger/shared/1-core/figures/logged-roll';
import { unpackFigure } from '@warledger/shared/1-core/figures/packed-terms';
import { plain, signed } from '@warledger/shared/1-core/text/format';
import { PHASE_NAMES } from '@warledger/shared/2-rules/engine/clock';
import type { BattleEvent, EventOf, PhaseLog } from '@warledger/shared/2-rules/engine/log';
import { type Names, namesOf, wordEvent } from '@warledger/shared/2-rules/engine/wording';
import type { BegunBattle } from '@warledger/shared/3-war/battle/records';
import { type CSSProperties, memo, type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { Command } from '../../2-kit/buttons';
import { Explained } from '../../2-kit/Explained';
import { Panel } from '../../2-kit/Panel';
import { readPhases } from '../../3-session/index/read-report';
import { useFetched } from '../../3-session/index/use-fetched';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { sideInks } from '../../4-parts/forecast/side-inks';
import classes from './log.module.css';

const PHASES_AT_ONCE = 12;

/** What has been played, with the latest phase on top. */
export const BattleLog = memo(function BattleLog({ battle }: { battle: BegunBattle }): ReactNode {
  const war = useWar();
  const { phases: ids } = war.get(battle.progressId);
  const [wanted, setWanted] = useState(PHASES_AT_ONCE);
  const { value, fault } = useFetched(useCallback(() => readPhases(ids.slice(-wanted)), [ids, wanted]));
  // The old log stays up until the new one has been read, so that nothing flickers.
  const [phases, setPhases] = useState<PhaseLog[]>([]);
  if (value && value !== phases) setPhases(value);
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (ids.length > 0) top.current?.parentElement?.scrollTo({ top: 0 });
  }, [ids.length]);
  const names = useMemo(() => namesOf(battle.setup), [battle.setup]);
  const inks = sideInks(war, battle.setup);
  const inkOf = (event: BattleEvent): string | undefined => {
    const side = 'unit' in event && event.unit !== undefined ? battle.setup.units[event.unit]?.side : undefined;
    return side === undefined ? undefined : inks[side];
  };

  return (
    <Panel fill aria-label="Log">
      <div ref={top} className={classes.log}>
        {fault && <p role="alert">{fault}</p>}
        {ids.length === 0 && (
          <p className={classes.empty}>
            Give the orders, then play a phase. Each roll and its sum will be written here. To use a real die, type it
            into the attack’s box: D goes to the first box, and Enter to the next.
          </p>
        )}
        {phases
          .map(({ round, phase, ruling, events }, place) => (
            <section key={place} data-ruling={ruling}>
              <h3 className="caption">
                Round {round} · {ruling ? `ruling before the ${PHASE_NAMES[phase]} phase` : PHASE_NAMES[phase]}
              </h3>
              <ul>
                {events.map((event, line) => (
                  <li key={line} data-kind={event.kind} style={{ '--side': inkOf(event) } as CSSProperties}>
                    <EventLine event={event} names={names} />
                  </li>
                ))}
              </ul>
            </section>
          ))
          .reverse()}
        {ids.length > wanted && (
          <Command mt={6} onClick={() => setWanted(wanted * 4)}>
            Show earlier phases
          </Command>
        )}
      </div>
    </Panel>
  );
});

function EventLine({ event, names }: { event: BattleEvent; names: Names }): ReactNode {
  const { text, sum } = wordEvent(event, names);
  return (
    <>
      <span>{text}</span>
      <span className={classes.sum}>
        {event.kind === 'attack' || event.kind === 'strike' ? (
          <Offense event={event} />
        ) : event.kind === 'check' && event.dc ? (
          <>
            <Rolled roll={event} />, Morale{' '}
            <Explained label="Morale" figure={unpackFigure(event.bonus)} format={signed} />: {plain(rollTotal(event))}{' '}
            against DC <Explained label="DC" figure={unpackFigure(event.dc)} />
          </>
        ) : event.kind === 'check' ? (
          <>
            <Rolled roll={event} />, needing <Explained label="Passes at or under" figure={unpackFigure(event.needs)} />{' '}
            or less
          </>
        ) : event.kind === 'roll' ? (
          <Rolled roll={event} />
        ) : (
          sum
        )}
      </span>
    </>
  );
}

function Offense({ event }: { event: EventOf<'attack' | 'strike'> }): ReactNode {
  const om = unpackFigure(event.bonus);
  const damage = event.kind === 'attack' && event.damage && unpackFigure(event.damage);
  return (
    <>
      <Rolled roll={event} />, OM <Explained label="OM" figure={om} format={signed} />: {plain(rollTotal(event))}{' '}
      {say('vs {ac}')} <Explained label={say('{ac}')} figure={unpackFigure(event.ac)} />
      {damage && (
        <>
          {', damage '}
          <b>
            <Explained label="Damage" figure={damage} />
          </b>
        </>
      )}
    </>
  );
}

function Rolled({ roll }: { roll: LoggedRoll }): ReactNode {
  return (
    <>
      {roll.typed && (
        <Badge color="blue" h={15} mr={5}>
          typed
        </Badge>
      )}
      rolled <b>{roll.rolled}</b> on {diceRolled(roll)}
    </>
  );
}
