import { IconHexagons, IconMountain } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Command } from '../../../2-kit/buttons';
import { openDialog, useCloseDialog } from '../../../2-kit/dialogs';
import { ImageDrop } from '../image/ImageDrop';
import { openMapImage } from '../image/open-fit';
import classes from '../map-editing.module.css';
import { openBlankMap, openGeneratedMap } from './DrawnMapDialog';

export function openNewMap(): void {
  openDialog({ title: 'Make a map', size: 680 }, <NewMap />);
}

/** The three ways to begin a map. */
function NewMap(): ReactNode {
  const close = useCloseDialog();
  const begin = (open: () => unknown): void => {
    close?.();
    open();
  };
  return (
    <div className={classes.ways}>
      <ImageDrop onFile={(file) => begin(() => openMapImage(file))}>
        Drop your own map here, and fit the grid to it.
      </ImageDrop>
      <div className={classes.way}>
        <IconMountain size={30} stroke={1.25} aria-hidden />
        <p>Have coasts, ranges, forests and rivers drawn for you.</p>
        <Command onClick={() => begin(openGeneratedMap)}>Generate terrain</Command>
      </div>
      <div className={classes.way}>
        <IconHexagons size={30} stroke={1.25} aria-hidden />
        <p>Begin with open plains, and paint the land yourself.</p>
        <Command onClick={() => begin(openBlankMap)}>Use blank hexes</Command>
      </div>
    </div>
  );
}
