import type { AgendaEntry } from '@warledger/shared/3-war/agenda/records';
import type { ReactNode } from 'react';
import { MoreMenu } from '../../2-kit/MoreMenu';
import { act } from '../../3-session/mirror/act';
import { openEntry } from './EntryDialog';

export function EntryMenu({ entry: { id, deed }, title }: { entry: AgendaEntry; title: string }): ReactNode {
  return (
    <MoreMenu
      name={title}
      entries={[
        ['Change or redate…', () => openEntry(id)],
        deed.kind !== 'reminder' && ['Do it now', () => act('agenda.doNow', { entry: id })],
        ['Drop it', () => act('agenda.drop', { entry: id })],
      ]}
    />
  );
}
