import {
  type Icon,
  IconArrowBackUp,
  IconArrowForwardUp,
  IconBook2,
  IconBooks,
  IconBookUpload,
  IconBow,
  IconBuildingCastle,
  IconCalendar,
  IconCalendarCheck,
  IconCalendarPlus,
  IconChartHistogram,
  IconCrown,
  IconDeviceTv,
  IconFeather,
  IconFileExport,
  IconFlag,
  IconFolder,
  IconHistory,
  IconLicense,
  IconMapPin,
  IconMapShare,
  IconNews,
  IconPencil,
  IconPrinter,
  IconSignRight,
  IconSunrise,
  IconSwords,
  IconTableImport,
} from '@tabler/icons-react';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { host } from '../1-base/host/host';
import { navigate } from '../1-base/routes/location';
import { redo, undo } from '../3-session/mirror/act';
import { offerNewVolume } from '../3-session/mirror/new-volume';
import { leave } from '../3-session/mirror/session';
import { openNewEntry } from '../4-parts/agenda/EntryDialog';
import { openMuster } from '../4-parts/army/MusterDialog';
import { openNewCommander } from '../4-parts/commanders/CommanderDialog';
import { openBackups } from '../4-parts/files/Backups';
import { openCredits } from '../4-parts/files/Credits';
import { exportCampaign, revealCampaign } from '../4-parts/files/commands';
import { saveSetting } from '../4-parts/files/SaveSetting';
import { endEvening } from '../4-parts/gazette/open';
import { openNewNote } from '../4-parts/history/NoteForm';
import { documentsOf } from '../4-parts/print/open';
import { openNewPlace } from '../4-parts/realm/PlaceDialog';
import { openStandingOrders } from '../4-parts/realm/StandingOrdersDialog';
import { openRosterImport } from '../4-parts/roster/open-import';
import { openNewScene } from '../4-parts/scenes/SceneDialog';
import { openTableControls } from '../4-parts/table/TableButton';
import { advanceOneDay, openAdvance } from '../4-parts/time/AdvanceDialog';
import { openFoundPolity } from '../5-screens/polity/PolityDialog';
import { openCalendar } from '../5-screens/war-room/CalendarDialog';
import { openRenameCampaign } from './RenameCampaign';

/** Something that a GM can ask for by name, in a menu or the palette. */
export interface NamedCommand {
  label: string;
  icon: Icon;
  run: () => unknown;
}

export const CAMPAIGN_COMMANDS: NamedCommand[] = [
  { label: 'Export the campaign…', icon: IconFileExport, run: exportCampaign },
  { label: 'Save as a setting…', icon: IconMapShare, run: saveSetting },
  { label: 'Backups…', icon: IconHistory, run: openBackups },
  { label: 'Begin a new volume…', icon: IconBookUpload, run: () => offerNewVolume() },
  { label: 'Rename the campaign…', icon: IconPencil, run: openRenameCampaign },
  ...(host.kind === 'desktop' ? [{ label: 'Show the file', icon: IconFolder, run: revealCampaign }] : []),
  { label: 'Credits and licence', icon: IconLicense, run: openCredits },
  { label: 'Back to the library', icon: IconBooks, run: leave },
];

export const PLAY_COMMANDS: NamedCommand[] = [
  { label: 'Close the week…', icon: IconCalendarCheck, run: openAdvance },
  { label: 'Advance a day', icon: IconSunrise, run: advanceOneDay },
  { label: 'Add to the agenda…', icon: IconCalendarPlus, run: openNewEntry },
  { label: 'Give standing orders…', icon: IconSignRight, run: () => openStandingOrders() },
  { label: 'Set up a battle', icon: IconSwords, run: () => navigate('/battle/new') },
  { label: 'Muster {a unit}…', icon: IconFlag, run: openMuster },
  { label: 'New commander…', icon: IconCrown, run: openNewCommander },
  { label: 'Write a note…', icon: IconFeather, run: openNewNote },
  { label: 'End the evening…', icon: IconNews, run: endEvening },
  { label: 'Table display…', icon: IconDeviceTv, run: openTableControls },
  { label: 'Imagine a battle', icon: IconChartHistogram, run: () => navigate('/forecast/imagined') },
  { label: 'Import a roster…', icon: IconTableImport, run: openRosterImport },
  { label: 'Found a {polity}…', icon: IconBuildingCastle, run: openFoundPolity },
  { label: 'New place…', icon: IconMapPin, run: openNewPlace },
  { label: 'Edit the calendar…', icon: IconCalendar, run: openCalendar },
  { label: 'House rules', icon: IconBook2, run: () => navigate('/rules/house') },
  { label: 'Undo', icon: IconArrowBackUp, run: undo },
  { label: 'Redo', icon: IconArrowForwardUp, run: redo },
];

export function printCommands(war: War): NamedCommand[] {
  return documentsOf(war).map(({ name, open }) => ({ label: `Print: ${name}…`, icon: IconPrinter, run: open }));
}

export const SCENE_COMMANDS: NamedCommand[] = [{ label: 'New scene…', icon: IconBow, run: openNewScene }];
