import { hexName } from '@warledger/shared/1-core/hexes/hex';
import { type Id, kindOf, serialOf } from '@warledger/shared/1-core/values/ids';
import type { ChronicleEntry, NoteSubject, Subject } from '@warledger/shared/3-war/campaign/chronicle';
import type { RecordOf } from '@warledger/shared/3-war/campaign/records';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { armyOptions, type OptionGroup, recordOptions } from '../forms/options';
import { PolityTag } from '../tags/PolityTag';

const ROUTES = { polity: '/polity', unit: '/army', commander: '/commanders', place: '/map' };
type NamedKind = keyof typeof ROUTES;

/** A picker draws no more than this, and typing narrows it down. */
export const MOST_CHOICES = 60;

/** Those that are still there: a place may since have been removed. */
export function noteSubjectsOf(war: War, { about }: ChronicleEntry): NoteSubject[] {
  return about.filter((subject): subject is NoteSubject => isHex(subject) || Boolean(namedBy(war, subject)));
}

export function reportRoute(id: Id<'report'>): string {
  return `/history/report/${id}`;
}

/** A hex is offered only where a note was begun on it. */
export function subjectOptions(war: War, given: readonly Subject[] = []): OptionGroup[] {
  const hexes = given.filter(isHex).map((value) => ({ value, label: hexTitle(value) }));
  return [
    { group: say('{Polities}'), items: recordOptions(war.all('polity')) },
    { group: say('{Units}'), items: armyOptions(war, war.all('unit')) },
    { group: 'Commanders', items: armyOptions(war, war.all('commander')) },
    { group: 'Places', items: [...recordOptions(war.all('place')), ...hexes] },
  ];
}

export function SubjectLink({ subject }: { subject: Subject }): ReactNode {
  const war = useWar();
  if (kindOf(subject) === 'report') return <Link to={reportRoute(subject as Id<'report'>)}>Battle report</Link>;
  if (kindOf(subject) === 'scene') return <Link to={`/scenes/${subject}`}>Scene</Link>;
  if (isHex(subject)) return <Link to={`/map/${hexName(serialOf(subject))}`}>{hexTitle(subject)}</Link>;
  const record = namedBy(war, subject);
  if (!record) return null;
  return (
    <Link to={`${ROUTES[kindOf(record.id as Id<NamedKind>)]}/${record.id}`}>
      <PolityTag id={'polity' in record ? record.polity : record.id}>{record.name}</PolityTag>
    </Link>
  );
}

function namedBy(war: War, subject: Subject): RecordOf<NamedKind> | undefined {
  return Object.hasOwn(ROUTES, kindOf(subject)) ? war.find(subject as Id<NamedKind>) : undefined;
}

function isHex(subject: Subject): subject is Id<'hex'> {
  return kindOf(subject) === 'hex';
}

function hexTitle(subject: Id<'hex'>): string {
  return `Hex ${hexName(serialOf(subject))}`;
}
