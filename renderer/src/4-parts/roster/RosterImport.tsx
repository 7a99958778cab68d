import { Checkbox, Group, NativeSelect } from '@mantine/core';
import { Halt } from '@warledger/shared/1-core/values/result';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import { ENCODINGS } from '@warledger/shared/5-papers/roster/encodings';
import {
  checkRosterSize,
  fileSource,
  pastedSource,
  type RosterSource,
} from '@warledger/shared/5-papers/roster/sources';
import { type ReactNode, useState } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { likeliestPolity, recordOptions } from '../forms/options';
import { ChooseSource } from './ChooseSource';
import { ImportPreview, NOTHING_SETTLED, type SheetDecisions } from './ImportPreview';

interface Opened {
  source: RosterSource;
  /** Reads the same file in another encoding, or in the one that is detected. */
  reread?: (encoding?: string) => RosterSource;
  encoding?: string;
  sheet: number;
  /** By sheet, so that a look at another loses nothing. */
  settled: ReadonlyMap<number, SheetDecisions>;
}

/** Takes a file or pasted text, and then shows what it would bring in. */
export function RosterImport(): ReactNode {
  const war = useWar();
  const [text, setText] = useState('');
  const [opened, setOpened] = useState<Opened | null>(null);
  const [polity, setPolity] = useState<string>(likeliestPolity(war) ?? '');
  const [paid, setPaid] = useState(false);
  const [fault, setFault] = useState<string | null>(null);

  const show = async (what: string, open: () => Promise<Opened>): Promise<void> => {
    try {
      setOpened(await open());
      setFault(null);
    } catch (error) {
      setFault(`${what}: ${error instanceof Halt ? error.message : `it could not be read (${error})`}`);
    }
  };
  const openText = (): Promise<void> =>
    show('The pasted text', async () => ({ source: pastedSource(text), sheet: 0, settled: new Map() }));
  const openFile = (file: File): Promise<void> =>
    show(file.name, async () => {
      checkRosterSize(file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      const reread = (encoding?: string): RosterSource => fileSource(bytes, file.name, encoding);
      return { source: reread(), reread, sheet: 0, settled: new Map() };
    });
  const retype = (typed: string): void => {
    setText(typed);
    setFault(null);
  };
  const back = (): void => {
    setOpened(null);
    setFault(null);
  };

  const table = opened?.source.tables[opened.sheet];
  if (!opened || !table) {
    return <ChooseSource text={text} fault={fault} onText={retype} onFile={openFile} onPreview={openText} />;
  }
  const { source, reread, sheet, settled } = opened;
  const detected = !opened.encoding && ENCODINGS[source.encoding ?? ''];
  const others = source.tables.filter((each) => each !== table);
  return (
    <ImportPreview
      table={table}
      remarks={[
        ...others.map((each) => `The sheet “${each.sheet}” holds another roster. Choose it under Sheet`),
        ...source.remarks,
      ]}
      settled={settled.get(sheet) ?? NOTHING_SETTLED}
      onSettle={(next) => setOpened({ ...opened, settled: new Map(settled).set(sheet, next) })}
      polity={polity}
      paid={paid}
      onBack={back}
    >
      <Group align="end">
        {others.length > 0 && (
          <NativeSelect
            label="Sheet"
            maw={220}
            data={source.tables.map((each, place) => ({
              value: String(place),
              label: `${each.sheet}${each.hidden ? ' (hidden)' : ''}`,
            }))}
            value={String(sheet)}
            onChange={({ currentTarget }) => setOpened({ ...opened, sheet: currentTarget.selectedIndex })}
          />
        )}
        <NativeSelect
          label={say('{Polity}, where a row names none')}
          autoFocus
          maw={260}
          data={[...recordOptions(politiesOf(war)), { value: '', label: say('No {polity}') }]}
          value={polity}
          onChange={({ currentTarget }) => setPolity(currentTarget.value)}
        />
        <Checkbox
          mb={7}
          mr="auto"
          label="Pay to muster them (otherwise they are already raised)"
          checked={paid}
          onChange={({ currentTarget }) => setPaid(currentTarget.checked)}
        />
        {reread && source.encoding && (
          <NativeSelect
            label="Encoding (change it if letters look wrong)"
            maw={260}
            error={fault}
            data={[
              { value: '', label: detected ? `Automatic: ${detected}` : 'Automatic' },
              ...Object.entries(ENCODINGS).map(([value, label]) => ({ value, label })),
            ]}
            value={opened.encoding ?? ''}
            onChange={({ currentTarget: { value } }) => {
              const encoding = value || undefined;
              show('It cannot be read that way', async () => ({ ...opened, encoding, source: reread(encoding) }));
            }}
          />
        )}
      </Group>
    </ImportPreview>
  );
}
