import { Button, FileButton, Group, Stack, Text, Textarea } from '@mantine/core';
import { IconFileSpreadsheet } from '@tabler/icons-react';
import { Halt } from '@warledger/shared/campaign/result';
import { checkRosterSize, tableInText, tablesInFile } from '@warledger/shared/roster/sources';
import type { Table } from '@warledger/shared/roster/table';
import { type DragEvent, type ReactNode, useRef, useState } from 'react';
import { Command } from '../kit/buttons';
import { DialogButtons } from '../kit/DialogButtons';
import { FaultAlert } from '../kit/FaultAlert';
import { ImportPreview } from './ImportPreview';
import classes from './roster.module.css';

const EXAMPLE = `Name, Size, HD, AC, Morale, Resources, Abilities
Ford Pikes, V, 2, 14, 12, Improved Armor,
Heath Riders, III, 3, 15, 14, Mounts (3), Trample`;

/** Takes a file or pasted text, and then shows what it would bring in. */
export function RosterImport(): ReactNode {
  const [text, setText] = useState('');
  const [tables, setTables] = useState<Table[] | null>(null);
  const [sheet, setSheet] = useState(0);
  const [fault, setFault] = useState<string | null>(null);
  const forgetFile = useRef<() => void>(null);

  const read = async (source: string, reader: () => Promise<Table[]>): Promise<void> => {
    try {
      setTables(await reader());
      setSheet(0);
      setFault(null);
    } catch (error) {
      setFault(`${source}: ${error instanceof Halt ? error.message : `it could not be read (${error})`}`);
    }
  };
  const readFile = async (file: File | null | undefined): Promise<void> => {
    if (!file) return;
    await read(file.name, async () => {
      checkRosterSize(file.size);
      return tablesInFile(new Uint8Array(await file.arrayBuffer()), file.name);
    });
    // So that the same file can be chosen again once it is mended.
    forgetFile.current?.();
  };
  const drop = (event: DragEvent): void => {
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    readFile(event.dataTransfer.files[0]);
  };

  const table = tables?.[sheet];
  if (tables && table) {
    const sheets = tables.map((each) => each.sheet ?? '');
    return (
      <ImportPreview key={sheet} table={table} sheets={sheets} onSheet={setSheet} onBack={() => setTables(null)} />
    );
  }
  return (
    <>
      <Stack gap="sm" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
        <Group className={classes.drop} justify="center">
          <FileButton accept=".csv,.tsv,.txt,.md,.xlsx" onChange={readFile} resetRef={forgetFile}>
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
          description="A roster needs Name, Size or Men, HD and AC. It may have Morale, Move, Alignment, Resources, Abilities and Creature. Nothing changes until you have seen the preview."
          placeholder={EXAMPLE}
          rows={10}
          wrap="off"
          autoFocus
          value={text}
          onChange={({ currentTarget }) => setText(currentTarget.value)}
        />
        <FaultAlert fault={fault} />
      </Stack>
      <DialogButtons>
        <Command
          variant="filled"
          unavailable={text.trim() === '' && 'Paste something first, or choose a file'}
          onClick={() => read('The pasted text', async () => [tableInText(text)])}
        >
          Preview
        </Command>
      </DialogButtons>
    </>
  );
}
