import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { DialogButtons } from './DialogButtons';
import { askInDialog } from './dialogs';

/** For the rare question worth a stop. Most actions need none, since all can be undone. */
export async function confirm({
  title,
  body,
  verb,
}: {
  title: string;
  body: ReactNode;
  verb: string;
}): Promise<boolean> {
  const agreed = await askInDialog<true>({ title }, (answer) => (
    <>
      {body}
      <DialogButtons>
        <Button data-autofocus onClick={() => answer(true)}>
          {verb}
        </Button>
      </DialogButtons>
    </>
  ));
  return agreed ?? false;
}
