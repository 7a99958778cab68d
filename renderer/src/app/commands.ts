import { type Icon, IconBooks, IconFileExport, IconFolder, IconHistory, IconPencil } from '@tabler/icons-react';
import { openBackups } from '../files/Backups';
import { exportCampaign, revealCampaign } from '../files/commands';
import { host } from '../host/host';
import { leave } from '../session/session';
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

export const PLAY_COMMANDS: NamedCommand[] = [];
