import { type Id, kindOf } from '@warledger/shared/1-core/values/ids';
import type { Subject } from '@warledger/shared/3-war/campaign/chronicle';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useWar } from '../../3-session/mirror/hooks';
import { armyOptions, type OptionGroup, recordOptions } from '../forms/options';
import { PolityTag } from '../tags/PolityTag';

export type Named = Id<'polity'> | Id<'unit'> | Id<'commander'>;

const ROUTES = { polity: '/polity', unit: '/army', commander: '/commanders' };
type NamedKind = keyof typeof ROUTES;

/** A picker draws no more than this, and typing narrows it down. */
export const MOST_CHOICES = 60;

export function isNamed(subject: Subject): subject is Named {
  return Object.hasOwn(ROUTES, kindOf(subject));
}

export function reportRoute(id: Id<'report'>): string {
  return `/history/report/${id}`;
}

export function subjectOptions(war: War): OptionGroup[] {
  return [
    { group: 'Polities', items: recordOptions(war.all('polity')) },
    { group: 'Units', items: armyOptions(war, war.all('unit')) },
    { group: 'Commanders', items: armyOptions(war, war.all('commander')) },
  ];
}

export function SubjectLink({ subject }: { subject: Subject }): ReactNode {
  const war = useWar();
  if (kindOf(subject) === 'report') return <Link to={reportRoute(subject as Id<'report'>)}>Battle report</Link>;
  if (kindOf(subject) === 'scene') return <Link to={`/scenes/${subject}`}>Scene</Link>;
  const record = isNamed(subject) ? war.find(subject as Id<NamedKind>) : undefined;
  if (!record) return null;
  return (
    <Link to={`${ROUTES[kindOf(record.id as Id<NamedKind>)]}/${record.id}`}>
      <PolityTag id={'polity' in record ? record.polity : record.id}>{record.name}</PolityTag>
    </Link>
  );
}
