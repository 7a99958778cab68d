import { Button, List, Text } from '@mantine/core';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { openDialog } from '../../2-kit/dialogs';
import { goOnInCopy, reloadCampaign } from './session';

/** For an action that was not saved because the file is no longer as this window left it. */
export function openConflict(message: string): Promise<unknown> {
  return openDialog(
    { title: 'The file is not as you left it', size: 520 },
    <>
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {message}
      </Text>
      <List size="sm" spacing={6} mt="sm">
        <List.Item>
          <b>Reload</b> shows the file as it is now. What you had saved here stays among the backups.
        </List.Item>
        <List.Item>
          <b>Go on in a copy</b> puts the campaign that you see into a new file, and leaves the other alone.
        </List.Item>
      </List>
      <DialogButtons>
        <Button variant="default" onClick={reloadCampaign}>
          Reload
        </Button>
        <Button data-autofocus onClick={goOnInCopy}>
          Go on in a copy
        </Button>
      </DialogButtons>
    </>,
  );
}
