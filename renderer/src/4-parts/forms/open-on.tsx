import { Text } from '@mantine/core';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { PresentKind, RecordOf } from '@warledger/shared/3-war/campaign/records';
import type { War } from '@warledger/shared/3-war/campaign/war';
import type { Unit } from '@warledger/shared/3-war/forces/unit-records';
import { type ReactNode, useState } from 'react';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { type Frame, openDialog } from '../../2-kit/dialogs';
import { useWar } from '../../3-session/mirror/hooks';

/** Opens a dialog on a record as it stands, since another window can change it or undo it meanwhile. */
export function openOn<K extends PresentKind>(
  id: Id<K>,
  frame: Frame,
  content: (record: RecordOf<K>, war: War) => ReactNode,
): void {
  openDialog(frame, <AsTheyStand ids={[id]}>{([record], war) => record && content(record, war)}</AsTheyStand>);
}

export function openOnUnits(units: readonly Unit[], frame: Frame, content: (units: Unit[]) => ReactNode): void {
  openDialog(frame, <AsTheyStand<'unit'> ids={units.map(({ id }) => id)}>{content}</AsTheyStand>);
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
  children: (records: RecordOf<K>[], war: War) => ReactNode;
}

function AsTheyStand<K extends PresentKind>({ ids, children }: Props<K>): ReactNode {
  const war = useWar();
  const missing = ids.some((id) => !war.find(id));
  // Gone for good: after an undo, the next record to be made takes the same id.
  const [gone, setGone] = useState(false);
  if (missing && !gone) setGone(true);
  if (missing || gone) return <Gone>This was removed or undone while the dialog was open.</Gone>;
  return children(
    ids.map((id) => war.get(id)),
    war,
  );
}
