import type { Id } from '@warledger/shared/1-core/values/ids';
import { governmentOf } from '@warledger/shared/3-war/government/records';
import type { TownSheet } from '@warledger/shared/3-war/government/settlements/town-sheet';
import { townSheetOf } from '@warledger/shared/3-war/government/settlements/town-sheet';
import type { Sheet } from '@warledger/shared/3-war/government/sheet';
import { sheetOf } from '@warledger/shared/3-war/government/sheet';
import type { Place } from '@warledger/shared/3-war/realm/records';
import type { ReactNode } from 'react';
import type { Frame } from '../../2-kit/dialogs';
import { Gone, openOn } from '../forms/open-on';

const NOT_GOVERNED = 'The government was ended, or the settlement changed hands, while the dialog was open.';

/** Opens a dialog on a sheet as it stands, since another window can end the government meanwhile. */
export function openOnSheet(polity: Id<'polity'>, frame: Frame, content: (sheet: Sheet) => ReactNode): void {
  openOn(polity, frame, (_, war) => {
    const sheet = sheetOf(war, polity);
    return sheet ? content(sheet) : <Gone>{NOT_GOVERNED}</Gone>;
  });
}

/** The same for a settlement of a governed polity. */
export function openOnTown(
  { id, polity }: Place,
  frame: Frame,
  content: (town: TownSheet, polity: Id<'polity'>) => ReactNode,
): void {
  openOn(id, frame, (place, war) =>
    polity && place.polity === polity && governmentOf(war, polity) ? (
      content(townSheetOf(war, place), polity)
    ) : (
      <Gone>{NOT_GOVERNED}</Gone>
    ),
  );
}
