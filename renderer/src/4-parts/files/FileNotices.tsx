import { Alert, Button, Group, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconAlertTriangle, IconLock, IconPlugConnectedX } from '@tabler/icons-react';
import { type ReactNode, useEffect, useState } from 'react';
import { goOnInCopy, onUpdate, reloadCampaign, useSession } from '../../3-session/mirror/session';
import { openBackups } from './Backups';
import classes from './files.module.css';

/** Catching up with another tab takes less, and is not worth a word. */
const CUT_OFF_MS = 1500;
const CUT_OFF =
  'This tab has lost touch with Warledger’s host, so it cannot save, print or feed the table display. Start Warledger again, and open the address that it prints.';

/** What the GM must know about the open campaign's file, with the ways out. Usually nothing. */
export function FileNotices(): ReactNode {
  const file = useSession((session) => session.file);
  const inStep = useSession((session) => session.inStep);
  const [wasInStep] = useDebouncedValue(inStep, CUT_OFF_MS);
  const [backupFault, setBackupFault] = useState<string>();
  const [dismissed, setDismissed] = useState<string[]>([]);
  useEffect(() => onUpdate((update) => setBackupFault(update.backupFault)), []);
  if (!file) return null;

  const fault = backupFault ? [`Your actions are saved, but no backup is being kept: ${backupFault}.`] : [];
  const notices = [...file.notices, ...fault].filter((notice) => !dismissed.includes(notice));
  const backups = <Remedy onClick={openBackups}>Backups</Remedy>;
  return (
    <>
      {!inStep && !wasInStep && (
        <Alert color="red" icon={<IconPlugConnectedX />} className={classes.notice}>
          {CUT_OFF}
        </Alert>
      )}
      {file.readOnly && (
        <Alert color="red" icon={<IconLock />} className={classes.notice}>
          <Line text={file.readOnly}>
            {backups}
            <Remedy onClick={reloadCampaign}>Reload</Remedy>
            <Remedy onClick={goOnInCopy}>Go on in a copy</Remedy>
          </Line>
        </Alert>
      )}
      {notices.map((notice) => (
        <Alert key={notice} color="yellow" icon={<IconAlertTriangle />} className={classes.notice}>
          <Line text={notice}>
            {backups}
            <Remedy onClick={() => setDismissed([...dismissed, notice])}>Dismiss</Remedy>
          </Line>
        </Alert>
      ))}
    </>
  );
}

function Line({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <Group gap="xs" wrap="nowrap">
      <Text size="sm" className={classes.noticeText}>
        {text}
      </Text>
      {children}
    </Group>
  );
}

function Remedy(props: { onClick: () => unknown; children: string }): ReactNode {
  return <Button variant="default" size="compact-sm" flex="none" {...props} />;
}
