import { FileButton } from '@mantine/core';
import { IconPhoto } from '@tabler/icons-react';
import { type DragEvent, type ReactNode, useRef, useState } from 'react';
import { Command } from '../../../2-kit/buttons';
import classes from '../survey.module.css';

export function ImageDrop({ onFile, children }: { onFile: (file: File) => void; children: ReactNode }): ReactNode {
  const [over, setOver] = useState(false);
  const forgetFile = useRef<() => void>(null);
  const take = (file: File | null | undefined): void => {
    if (file) onFile(file);
    // So that the same file can be chosen again once it is mended.
    forgetFile.current?.();
  };
  const hover = (event: DragEvent): void => {
    event.preventDefault();
    setOver(true);
  };
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    setOver(false);
    take(event.dataTransfer.files[0]);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button inside does the same from the keyboard
    <div
      className={classes.way}
      data-drop
      data-over={over || undefined}
      onDragOver={hover}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      <IconPhoto size={30} stroke={1.25} aria-hidden />
      <p>{children}</p>
      <FileButton accept="image/png,image/jpeg,image/webp" onChange={take} resetRef={forgetFile}>
        {(props) => <Command {...props}>Choose an image</Command>}
      </FileButton>
    </div>
  );
}
