import { Group, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import {
  IconFeather,
  IconFileImport,
  IconFolderOpen,
  IconHistory,
  IconLicense,
  IconMap2,
  IconSwords,
} from '@tabler/icons-react';
import { SAMPLES_OFFERED } from '@warledger/shared/6-app/sample/offered';
import type { ReactNode } from 'react';
import icon from '../../../../assets/icon.svg';
import { host } from '../../1-base/host/host';
import { Command } from '../../2-kit/buttons';
import { ThemeSwitch } from '../../2-kit/ThemeSwitch';
import { useDroppedFile } from '../../2-kit/use-dropped-file';
import { enterWhenOpened } from '../../3-session/mirror/session';
import { openBackups } from '../../4-parts/files/Backups';
import { openCredits } from '../../4-parts/files/Credits';
import { importCampaign, openCampaignFile, openDropped, startFromSetting } from '../../4-parts/files/commands';
import { Campaigns } from './Campaigns';
import classes from './library.module.css';
import { openNewCampaign } from './NewCampaignForm';
import { Start } from './Start';

export function LibraryScreen(): ReactNode {
  useDocumentTitle('Warledger');
  const dropping = useDroppedFile(openDropped);
  return (
    <div className={classes.library} data-dropping={dropping || undefined}>
      <header className={classes.cover}>
        <img src={icon} alt="" width={132} height={132} />
        <h1>Warledger</h1>
        <p>Armies, treasuries and battles for the game master of a long war</p>
      </header>
      <main className={classes.shelf}>
        <Group gap="xs">
          <Title order={2} fz={27} flex={1}>
            Library
          </Title>
          {host.kind === 'desktop' && (
            <Command icon={IconFolderOpen} onClick={openCampaignFile}>
              Open a file…
            </Command>
          )}
          <Command icon={IconHistory} onClick={openBackups}>
            Backups…
          </Command>
          <Command icon={IconLicense} onClick={openCredits}>
            Credits
          </Command>
          <ThemeSwitch />
        </Group>
        <div className={classes.starts}>
          <Start icon={IconFeather} name="New campaign" onStart={openNewCampaign}>
            Choose the rules, name the sides and fill their treasuries.
          </Start>
          {SAMPLES_OFFERED.map(({ ruleSet, name, about }) => (
            <Start
              key={ruleSet}
              icon={IconSwords}
              name={name}
              onStart={() => enterWhenOpened(host.call('library.sample', { ruleSet }))}
            >
              {about}
            </Start>
          ))}
          <Start icon={IconMap2} name="Start from a setting" onStart={startFromSetting}>
            Choose or drop a file with a war’s opening position.
          </Start>
          <Start icon={IconFileImport} name="Import a campaign" onStart={importCampaign}>
            Copy an exported war into your library.
          </Start>
        </div>
        <Campaigns />
      </main>
    </div>
  );
}
