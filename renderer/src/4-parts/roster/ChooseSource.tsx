import { Button, FileButton, Group, Stack, Text, Textarea } from '@mantine/core';
import { IconFileSpreadsheet } from '@tabler/icons-react';
import { ROSTER_DIALECTS } from '@warledger/shared/5-papers/roster/dialects';
import { type ReactNode, useRef } from 'react';
import { Command } from '../../2-kit/buttons';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { useDroppedFile } from '../../2-kit/use-dropped-file';
import { useRuleSet } from '../../3-session/mirror/hooks';
import classes from './roster.module.css';

interface Props {
  text: string;
  fault: string | null;
  onText: (text: string) => void;
  onFile: (file: File) => Promise<void>;
  onPreview: () => void;
}

export function ChooseSource({ text, fault, onText, onFile, onPreview }: Props): ReactNode {
  const { needs, example } = ROSTER_DIALECTS[useRuleSet().id];
  const forgetFile = useRef<() => void>(null);
  const choose = async (file: File | null): Promise<void> => {
    if (!file) return;
    await onFile(file);
    // So that the same file can be chosen again once it is mended.
    forgetFile.current?.();
  };
  useDroppedFile(onFile);
  return (
    <>
      <Stack gap="sm">
        <Group className={classes.drop} justify="center">
          <FileButton accept=".csv,.tsv,.txt,.md,.xlsx,.xlsm" onChange={choose} resetRef={forgetFile}>
            {(props) => (
              <Button leftSection={<IconFileSpreadsheet size={15} />} {...props}>
                Choose a file
              </Button>
            )}
          </FileButton>
          <Text size="sm" c="dimmed">
            or drop it here: CSV, TSV, an Excel workbook or a text of stat blocks
          </Text>
        </Group>
        <Textarea
          label="Or paste cells from a spreadsheet, headings included, or stat blocks"
          description={`${needs} Nothing changes until you have seen the preview.`}
          placeholder={example}
          rows={10}
          wrap="off"
          autoFocus
          value={text}
          onChange={({ currentTarget }) => onText(currentTarget.value)}
        />
      </Stack>
      <DialogButtons fault={fault}>
        <Command
          variant="filled"
          unavailable={text.trim() === '' && 'Paste something first, or choose a file'}
          onClick={onPreview}
        >
          Preview
        </Command>
      </DialogButtons>
    </>
  );
}
