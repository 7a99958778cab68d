import { FileButton } from '@mantine/core';
import { IconPhoto } from '@tabler/icons-react';
import { type ReactNode, useRef } from 'react';
import { Command } from '../../../2-kit/buttons';
import { useDroppedFile } from '../../../2-kit/use-dropped-file';
import classes from '../map-editing.module.css';

export function ImageDrop({ onFile, children }: { onFile: (file: File) => void; children: ReactNode }): ReactNode {
  const over = useDroppedFile(onFile);
  const forgetFile = useRef<() => void>(null);
  const take = (file: File | null): void => {
    if (file) onFile(file);
    // So that the same file can be chosen again once it is mended.
    forgetFile.current?.();
  };
  return (
    <div className={classes.way} data-drop data-over={over || undefined}>
      <IconPhoto size={30} stroke={1.25} aria-hidden />
      <p>{children}</p>
      <FileButton accept="image/png,image/jpeg,image/webp" onChange={take} resetRef={forgetFile}>
        {(props) => <Command {...props}>Choose an image</Command>}
      </FileButton>
    </div>
  );
}
