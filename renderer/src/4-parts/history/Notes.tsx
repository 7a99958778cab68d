import { Badge, Box, type BoxProps, Group } from '@mantine/core';
import { IconFeather, IconPencil, IconTrash } from '@tabler/icons-react';
import { dateOf } from '@warledger/shared/3-war/calendar/dates';
import { type ChronicleEntry, hexSubject, type NoteSubject } from '@warledger/shared/3-war/campaign/chronicle';
import type { Spot } from '@warledger/shared/3-war/realm/records';
import { hexOfSpot, placeAt } from '@warledger/shared/3-war/realm/spots';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../2-kit/buttons';
import { useChronicle } from '../../3-session/index/hooks';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import classes from './history.module.css';
import { openNewNote, openNote } from './NoteForm';

/** The GM's notes on any of these, newest first. A new one is about the first. */
export function Notes({ about, ...box }: { about: NoteSubject[] } & BoxProps): ReactNode {
  const { calendar } = useWar().settings;
  const notes = useChronicle({ about, topics: ['note'] }, Number.POSITIVE_INFINITY) ?? [];
  return (
    <Box component="section" aria-label="Notes" {...box}>
      <Group justify="space-between">
        <div className="caption">Notes</div>
        <Command variant="subtle" size="compact-sm" icon={IconFeather} onClick={() => openNewNote(about.slice(0, 1))}>
          Add a note
        </Command>
      </Group>
      {notes.map((note) => (
        <div key={note.id} className={`${classes.note} ${classes.telling}`}>
          <p>{note.text}</p>
          <div className={classes.links}>
            {note.shared && <Badge>Shared with the players</Badge>}
            {dateOf(calendar, note.day)}
            <NoteCommands note={note} />
          </div>
        </div>
      ))}
    </Box>
  );
}

/** The notes on a place and on the hex that it stands in. */
export function SpotNotes({ spot, ...box }: { spot: Spot } & BoxProps): ReactNode {
  const war = useWar();
  const [place, hex] = [placeAt(war, spot), hexOfSpot(war, spot)];
  return <Notes about={[...(place ? [place.id] : []), ...(hex ? [hexSubject(hex)] : [])]} {...box} />;
}

export function NoteCommands({ note }: { note: ChronicleEntry }): ReactNode {
  return (
    <span>
      <IconCommand size="sm" icon={IconPencil} label="Edit the note" onClick={() => openNote(note)} />
      <IconCommand
        size="sm"
        icon={IconTrash}
        label="Delete the note"
        onClick={() => act('note.delete', { id: note.id })}
      />
    </span>
  );
}
