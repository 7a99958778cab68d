import { Group, MultiSelect, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconDownload, IconEraser, IconGift, IconPlus, IconPrinter, IconSearch } from '@tabler/icons-react';
import { bp, counted, signed } from '@warledger/shared/figures/format';
import type { Polity } from '@warledger/shared/polity/records';
import { politiesOf } from '@warledger/shared/polity/standing';
import { ledgerCsv } from '@warledger/shared/treasury/ledger';
import { CATEGORY_NAMES, LEDGER_CATEGORIES, type LedgerCategory } from '@warledger/shared/treasury/records';
import { type ReactNode, useState } from 'react';
import { allLedgerRows, useLedger } from '../history/index/hooks';
import { Indexing } from '../history/index/Indexing';
import { saveCsv } from '../host/saving';
import { Command, IconCommand } from '../kit/buttons';
import { Empty } from '../kit/Empty';
import { NumberInput } from '../kit/NumberInput';
import { Panel } from '../kit/Panel';
import { printStatement } from '../print/open';
import { useWar } from '../session/hooks';
import { LedgerTable } from './LedgerTable';
import { openCorrection, openEntry, openGift } from './money-dialogs';
import classes from './polity.module.css';

const CATEGORIES = LEDGER_CATEGORIES.map((value) => ({ value, label: CATEGORY_NAMES[value] }));
const WEEK_INPUT = { w: 84, allowDecimal: false, allowNegative: false };

export function LedgerTab({ polity }: { polity: Polity }): ReactNode {
  const war = useWar();
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed, 200);
  const [categories, setCategories] = useState<LedgerCategory[]>([]);
  const [from, setFrom] = useState<number | string>('');
  const [to, setTo] = useState<number | string>('');
  const filter = {
    polity: polity.id,
    search,
    categories,
    fromWeek: Number(from) || undefined,
    toWeek: Number(to) || undefined,
  };
  const ledger = useLedger(filter);
  const exportRows = async (): Promise<boolean> =>
    saveCsv(`${polity.name} ledger`, ledgerCsv(war.settings.calendar, await allLedgerRows(filter)));

  return (
    <Panel flush fill>
      <Group gap={6} p={8} wrap="nowrap" align="start">
        <TextInput
          aria-label="Search the ledger"
          placeholder="Search"
          leftSection={<IconSearch size={14} />}
          w={150}
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
        <MultiSelect
          aria-label="Categories"
          placeholder={categories.length === 0 ? 'All categories' : undefined}
          flex={1}
          data={CATEGORIES}
          value={categories}
          onChange={setCategories}
        />
        <NumberInput aria-label="From week" placeholder="From week" {...WEEK_INPUT} value={from} onChange={setFrom} />
        <NumberInput aria-label="To week" placeholder="To week" {...WEEK_INPUT} value={to} onChange={setTo} />
        <Command icon={IconPlus} ml="xs" onClick={() => openEntry(polity.id)}>
          Income or expense
        </Command>
        <Command
          icon={IconGift}
          unavailable={politiesOf(war).every(({ id }) => id === polity.id) && 'There is no other polity'}
          onClick={() => openGift(polity.id)}
        >
          Gift or tribute
        </Command>
        <IconCommand icon={IconEraser} label="Post a correction" onClick={() => openCorrection(polity.id)} />
        <IconCommand icon={IconDownload} label="Export these lines as CSV" onClick={exportRows} />
        <IconCommand icon={IconPrinter} label="Print a weekly statement" onClick={() => printStatement(polity.id)} />
      </Group>
      {!ledger ? (
        <Indexing />
      ) : ledger.count === 0 ? (
        <Empty icon={IconSearch} title="No line matches">
          Widen the weeks, or clear the search and the categories.
        </Empty>
      ) : (
        <>
          <LedgerTable ledger={ledger} />
          <output className={classes.totals}>
            <span>{counted(ledger.count, 'line')}</span>
            <span>In {bp(ledger.moneyIn)}</span>
            <span>Out {bp(Math.abs(ledger.moneyOut))}</span>
            <b>Net {signed(ledger.moneyIn - Math.abs(ledger.moneyOut))} BP</b>
          </output>
        </>
      )}
    </Panel>
  );
}
