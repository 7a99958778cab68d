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
      {/* The focus starts on the question, so that an Enter meant for the last thing cannot answer it unread. */}
      <div data-autofocus tabIndex={-1} style={{ outline: 'none' }}>
        {body}
      </div>
      <DialogButtons>
        <Button onClick={() => answer(true)}>{verb}</Button>
      </DialogButtons>
    </>
  ));
  return agreed ?? false;
}
