import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import licence from '../../../../assets/open-game-license.txt?raw';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { openDialog } from '../../2-kit/dialogs';
import classes from './files.module.css';

export function openCredits(): Promise<unknown> {
  return openDialog({ title: 'Credits and licence', size: 'xl' }, <Credits />);
}

function Credits(): ReactNode {
  return (
    <>
      <Stack gap="sm">
        <Text size="sm">
          The rules are those of Mass Combat, from the Ruins of Adventure wiki; the Rules of War chapter of Heroes of
          Battle (Wizards of the Coast); and Pathfinder’s Ultimate Campaign (Paizo). Warledger describes them in its own
          words, and is not endorsed by their authors.
        </Text>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
        <section className={classes.licence} aria-label="Open Game License" tabIndex={0} data-autofocus>
          {[...new Set(licence.split(/[\r\n]+/))].map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </section>
      </Stack>
      <DialogButtons cancel="Close" />
    </>
  );
}
