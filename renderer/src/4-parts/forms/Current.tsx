import { Text } from '@mantine/core';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { PresentKind, RecordOf } from '@warledger/shared/3-war/campaign/records';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { type ReactNode, useState } from 'react';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { openDialog } from '../../2-kit/dialogs';
import { useWar } from '../../3-session/mirror/hooks';

type Frame = Parameters<typeof openDialog>[0];

/** Opens a dialog on a record as it stands, since another window can change it or undo it meanwhile. */
export function openOn<K extends PresentKind>(
  id: Id<K>,
  frame: Frame,
  content: (record: RecordOf<K>) => ReactNode,
): void {
  openDialog(frame, <Current ids={[id]}>{([record]) => record && content(record)}</Current>);
}

export function openOnUnits(units: readonly Unit[], frame: Frame, content: (units: Unit[]) => ReactNode): void {
  openDialog(frame, <Current<'unit'> ids={units.map(({ id }) => id)}>{content}</Current>);
}

export function Gone({ children }: { children: string }): ReactNode {
  return (
    <>
      <Text size="sm">{children}</Text>
      <DialogButtons cancel="Close" />
    </>
  );
}

interface Props<K extends PresentKind> {
  ids: readonly Id<K>[];
  children: (records: RecordOf<K>[]) => ReactNode;
}

function Current<K extends PresentKind>({ ids, children }: Props<K>): ReactNode {
  const war = useWar();
  const missing = ids.some((id) => !war.find(id));
  // Gone for good: after an undo, the next record to be made takes the same id.
  const [gone, setGone] = useState(false);
  if (missing && !gone) setGone(true);
  if (missing || gone) return <Gone>This was removed or undone while the dialog was open.</Gone>;
  return children(ids.map((id) => war.get(id)));
}
