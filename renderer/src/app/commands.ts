import {
  type Icon,
  IconArrowBackUp,
  IconArrowForwardUp,
  IconBook2,
  IconBooks,
  IconBow,
  IconBuildingCastle,
  IconCalendar,
  IconCalendarCheck,
  IconChartHistogram,
  IconCrown,
  IconDeviceTv,
  IconFeather,
  IconFileExport,
  IconFlag,
  IconFolder,
  IconHistory,
  IconMapPin,
  IconPencil,
  IconPrinter,
  IconSunrise,
  IconSwords,
  IconTableImport,
} from '@tabler/icons-react';
import { openMuster } from '../army/MusterDialog';
import { openNewCommander } from '../commanders/CommanderDialog';
import { openBackups } from '../files/Backups';
import { exportCampaign, revealCampaign } from '../files/commands';
import { openNewNote } from '../history/NoteForm';
import { host } from '../host/host';
import { openFoundPolity } from '../polity/PolityDialog';
import { DOCUMENTS } from '../print/open';
import { openNewPlace } from '../realm/PlaceDialog';
import { openRosterImport } from '../roster/open';
import { openNewScene } from '../scenes/SceneDialog';
import { redo, undo } from '../session/act';
import { leave } from '../session/session';
import { openTableControls } from '../table/TableButton';
import { advanceOneDay, openAdvance } from '../war-room/AdvanceDialog';
import { openCalendar } from '../war-room/CalendarDialog';
import { navigate } from './location';
import { openRenameCampaign } from './RenameCampaign';

/** Something that a GM can ask for by name, in a menu or the palette. */
export interface NamedCommand {
  label: string;
  icon: Icon;
  run: () => unknown;
}

export const CAMPAIGN_COMMANDS: NamedCommand[] = [
  { label: 'Export the campaign…', icon: IconFileExport, run: exportCampaign },
  { label: 'Backups…', icon: IconHistory, run: openBackups },
  { label: 'Rename the campaign…', icon: IconPencil, run: openRenameCampaign },
  ...(host.kind === 'desktop' ? [{ label: 'Show the file', icon: IconFolder, run: revealCampaign }] : []),
  { label: 'Back to the library', icon: IconBooks, run: leave },
];

export const PLAY_COMMANDS: NamedCommand[] = [
  { label: 'Close the week…', icon: IconCalendarCheck, run: openAdvance },
  { label: 'Advance a day', icon: IconSunrise, run: advanceOneDay },
  { label: 'Set up a battle', icon: IconSwords, run: () => navigate('/battle/new') },
  { label: 'Muster a unit…', icon: IconFlag, run: openMuster },
  { label: 'New commander…', icon: IconCrown, run: openNewCommander },
  { label: 'Write a note…', icon: IconFeather, run: openNewNote },
  { label: 'Table display…', icon: IconDeviceTv, run: openTableControls },
  { label: 'Imagine a battle', icon: IconChartHistogram, run: () => navigate('/forecast/imagined') },
  { label: 'Import a roster…', icon: IconTableImport, run: openRosterImport },
  { label: 'Found a polity…', icon: IconBuildingCastle, run: openFoundPolity },
  { label: 'New place…', icon: IconMapPin, run: openNewPlace },
  { label: 'Edit the calendar…', icon: IconCalendar, run: openCalendar },
  { label: 'House rules', icon: IconBook2, run: () => navigate('/rules/house') },
  { label: 'Undo', icon: IconArrowBackUp, run: undo },
  { label: 'Redo', icon: IconArrowForwardUp, run: redo },
  ...DOCUMENTS.map(({ name, open }) => ({ label: `Print: ${name}…`, icon: IconPrinter, run: open })),
];

export const SCENE_COMMANDS: NamedCommand[] = [{ label: 'New scene…', icon: IconBow, run: openNewScene }];
