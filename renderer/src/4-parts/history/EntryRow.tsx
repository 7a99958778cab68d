import { Badge } from '@mantine/core';
import { kindOf } from '@warledger/shared/1-core/values/ids';
import { dateOf, weekOf } from '@warledger/shared/3-war/calendar/dates';
import { type ChronicleEntry, TOPIC_NAMES } from '@warledger/shared/3-war/campaign/chronicle';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import classes from './history.module.css';
import { NoteCommands } from './Notes';
import { SubjectLink } from './subjects';

interface Props {
  entry: ChronicleEntry;
  /** The entry above, whose date need not be repeated. */
  above: ChronicleEntry | undefined;
  /** Links to battles alone, where the page is already about one of its subjects. */
  reportsOnly?: boolean;
}

const MOST_LINKS = 3;

export function EntryRow({ entry, above, reportsOnly }: Props): ReactNode {
  const { calendar } = useWar().settings;
  const { day, topic, text, about, shared } = entry;
  const opensDay = above?.day !== day;
  const ofKinds = (...kinds: string[]): ChronicleEntry['about'] =>
    about.filter((subject) => kinds.includes(kindOf<string>(subject)));
  const people = ofKinds('unit', 'commander', 'place', 'hex');
  // A unit's arms already show its polity.
  const links = [...ofKinds('report', 'scene'), ...(reportsOnly ? [] : people.length > 0 ? people : ofKinds('polity'))];
  return (
    <div className={classes.entry} data-opens-day={opensDay || undefined} data-topic={topic}>
      <div className={classes.when}>
        {opensDay && (
          <>
            <b>{dateOf(calendar, day)}</b> <span>Week {weekOf(day)}</span>
          </>
        )}
      </div>
      <div className={classes.topic}>{say(TOPIC_NAMES[topic])}</div>
      <div className={classes.telling}>
        <p>{text}</p>
        <div className={classes.links}>
          {shared && <Badge>Shared with the players</Badge>}
          {links.slice(0, MOST_LINKS).map((subject) => (
            <SubjectLink key={subject} subject={subject} />
          ))}
          {links.length > MOST_LINKS && <span>and {links.length - MOST_LINKS} more</span>}
          {topic === 'note' && <NoteCommands note={entry} />}
        </div>
      </div>
    </div>
  );
}
