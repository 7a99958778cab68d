import { Group, Loader, Text } from '@mantine/core';
import { IMAGES_ACCEPTED } from '@warledger/shared/1-core/images/image-file';
import { type ReactNode, useEffect, useState } from 'react';
import { DialogButtons } from '../../../2-kit/DialogButtons';
import { askInDialog } from '../../../2-kit/dialogs';
import { ImageDrop } from './ImageDrop';
import { type ChosenImage, readImage } from './read-image';

/** Asks for a file until one can be used, starting with `file` if it is given. Nothing is stored yet. */
export function chooseImage(file?: File): Promise<ChosenImage | undefined> {
  return askInDialog({ title: 'The map’s image' }, (answer) => <ChooseImage first={file} onRead={answer} />);
}

function ChooseImage({ first, onRead }: { first?: File; onRead: (image: ChosenImage) => void }): ReactNode {
  const [file, setFile] = useState(first);
  const [fault, setFault] = useState<string | null>(null);
  useEffect(() => {
    if (!file) return;
    let wanted = true;
    setFault(null);
    readImage(file).then((read) => {
      if (!wanted) return;
      if (read.ok) return onRead(read.value);
      setFault(read.failure.message);
      setFile(undefined);
    });
    return () => {
      wanted = false;
    };
  }, [file, onRead]);
  return (
    <>
      {file ? (
        <Group justify="center" wrap="nowrap" py="xl" role="status">
          <Loader size="sm" />
          <Text size="sm" truncate>
            Reading {file.name}
          </Text>
        </Group>
      ) : (
        <ImageDrop onFile={setFile}>Drop an image here: {IMAGES_ACCEPTED}.</ImageDrop>
      )}
      <DialogButtons fault={fault} />
    </>
  );
}
