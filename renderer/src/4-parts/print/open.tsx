import type { Id } from '@warledger/shared/1-core/values/ids';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { governmentsOf } from '@warledger/shared/3-war/government/records';
import { mapOf } from '@warledger/shared/3-war/map/records';
import { commanderCards, unitCards } from '@warledger/shared/5-papers/reports/cards';
import { tableReference } from '@warledger/shared/5-papers/reports/reference';
import { roster } from '@warledger/shared/5-papers/reports/roster';
import type { ReactNode } from 'react';
import { openDialog } from '../../2-kit/dialogs';
import { say } from '../../3-session/mirror/words';
import { ByPolityPreview, ChroniclePrintPreview, ReportPreview, StatementPreview } from './documents';
import { PolitySheetPreview, TurnReportPreview } from './government-papers';
import { MapPreview } from './MapPreview';
import { Preview } from './Preview';

function open(title: string, preview: ReactNode): void {
  void openDialog({ title, size: 1140 }, preview);
}

export function printReport(id: Id<'report'>): void {
  open('Print the battle report', <ReportPreview id={id} />);
}

export function printStatement(polity?: Id<'polity'>, week?: number): void {
  open('Print a treasury statement', <StatementPreview polity={polity} week={week} />);
}

export function printRoster(polity?: Id<'polity'>): void {
  open('Print the roster', <ByPolityPreview polity={polity} compose={roster} />);
}

export function printUnitCards(only?: readonly Id<'unit'>[]): void {
  open(
    say('Print {unit} cards'),
    only ? (
      <Preview compose={(war, audience) => unitCards(war, audience, { only })} />
    ) : (
      <ByPolityPreview compose={(war, audience, polity) => unitCards(war, audience, { polity })} />
    ),
  );
}

export function printCommanderCards(only?: readonly Id<'commander'>[]): void {
  open(
    'Print commander cards',
    only ? (
      <Preview compose={(war, audience) => commanderCards(war, audience, { only })} />
    ) : (
      <ByPolityPreview compose={(war, audience, polity) => commanderCards(war, audience, { polity })} />
    ),
  );
}

/** `past` is the war as it stood in an earlier week. */
export function printMap(past?: War): void {
  open('Print the map', <MapPreview past={past} />);
}

export function printPlayersMap(): void {
  open('Print the players’ map', <MapPreview audience="players" />);
}

export function printPolitySheet(polity?: Id<'polity'>): void {
  open('Print the sheet', <PolitySheetPreview polity={polity} />);
}

/** The last turn's, unless another is given. */
export function printTurnReport(polity?: Id<'polity'>, report?: Id<'turnReport'>): void {
  open('Print a turn’s report', <TurnReportPreview polity={polity} report={report} />);
}

export function printReference(): void {
  open('Print the table reference', <Preview compose={tableReference} open />);
}

function printChronicle(): void {
  open('Print the chronicle', <ChroniclePrintPreview />);
}

/** The documents that can be opened with nothing chosen first. */
export function documentsOf(war: War): { name: string; open: () => void }[] {
  return [
    { name: 'Chronicle', open: () => printChronicle() },
    { name: 'Treasury statement', open: () => printStatement() },
    { name: 'Roster', open: () => printRoster() },
    { name: say('{Unit} cards'), open: () => printUnitCards() },
    { name: 'Commander cards', open: () => printCommanderCards() },
    ...(mapOf(war) ? [{ name: 'Map', open: () => printMap() }] : []),
    ...(governmentsOf(war).length > 0 ? [{ name: say('{Polity} sheet'), open: () => printPolitySheet() }] : []),
    ...(war.all('government').some(({ lastReport }) => lastReport)
      ? [{ name: 'Turn report', open: () => printTurnReport() }]
      : []),
    { name: 'Table reference', open: () => printReference() },
  ];
}
