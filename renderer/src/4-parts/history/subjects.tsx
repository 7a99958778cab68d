import type { ComboboxItem, ComboboxItemGroup } from '@mantine/core';
import { toldApart } from '@warledger/shared/1-core/text/names';
import { type Id, kindOf } from '@warledger/shared/1-core/values/ids';
import type { Subject } from '@warledger/shared/3-war/campaign/chronicle';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useWar } from '../../3-session/mirror/hooks';
import { PolityTag } from '../tags/PolityTag';

export type Named = Id<'polity'> | Id<'unit'> | Id<'commander'>;

const KINDS = {
  polity: { group: 'Polities', route: '/polity' },
  unit: { group: 'Units', route: '/army' },
  commander: { group: 'Commanders', route: '/commanders' },
} as const;
type NamedKind = keyof typeof KINDS;

/** A picker draws no more than this, and typing narrows it down. */
export const MOST_CHOICES = 60;

export function isNamed(subject: Subject): subject is Named {
  return Object.hasOwn(KINDS, kindOf(subject));
}

export function reportRoute(id: Id<'report'>): string {
  return `/history/report/${id}`;
}

export function subjectChoices(war: War): ComboboxItemGroup<ComboboxItem>[] {
  return (Object.keys(KINDS) as NamedKind[]).map((kind) => {
    const records = war.all(kind);
    const labels = toldApart(records, (record) =>
      'polity' in record && record.polity ? war.get(record.polity).name : null,
    );
    return {
      group: KINDS[kind].group,
      items: records.map(({ id, name }, place) => ({ value: id, label: labels[place] ?? name })),
    };
  });
}

export function SubjectLink({ subject }: { subject: Subject }): ReactNode {
  const war = useWar();
  if (kindOf(subject) === 'report') return <Link to={reportRoute(subject as Id<'report'>)}>Battle report</Link>;
  if (kindOf(subject) === 'scene') return <Link to={`/scenes/${subject}`}>Scene</Link>;
  const record = isNamed(subject) ? war.find(subject as Id<NamedKind>) : undefined;
  if (!record) return null;
  return (
    <Link to={`${KINDS[kindOf(record.id as Id<NamedKind>)].route}/${record.id}`}>
      <PolityTag id={'polity' in record ? record.polity : record.id}>{record.name}</PolityTag>
    </Link>
  );
}
