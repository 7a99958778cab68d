import { Group, MultiSelect, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconDownload, IconEraser, IconGift, IconPlus, IconPrinter, IconSearch } from '@tabler/icons-react';
import { bp, counted, signed } from '@warledger/shared/1-core/text/format';
import { whole } from '@warledger/shared/1-core/values/fields';
import type { Polity } from '@warledger/shared/3-war/polity/records';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import { ledgerCsv } from '@warledger/shared/3-war/treasury/ledger';
import { CATEGORY_NAMES, LEDGER_CATEGORIES, type LedgerCategory } from '@warledger/shared/3-war/treasury/records';
import { type ReactNode, useState } from 'react';
import { Command, IconCommand } from '../../2-kit/buttons';
import { Empty } from '../../2-kit/Empty';
import { NumberInput } from '../../2-kit/NumberInput';
import { Panel } from '../../2-kit/Panel';
import { saveCsv } from '../../3-session/delivery/saving';
import { allLedgerRows, useLedger } from '../../3-session/index/hooks';
import { Indexing } from '../../3-session/index/Indexing';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { openCorrection, openGift, openIncomeOrExpense } from '../../4-parts/polity/money-dialogs';
import { printStatement } from '../../4-parts/print/open';
import { LedgerTable } from './LedgerTable';
import classes from './polity-screen.module.css';

const CATEGORIES = LEDGER_CATEGORIES.map((value) => ({ value, label: CATEGORY_NAMES[value] }));
const WEEK = whole(1, 1_000_000).optional();

export function LedgerTab({ polity }: { polity: Polity }): ReactNode {
  const war = useWar();
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed, 200);
  const [categories, setCategories] = useState<LedgerCategory[]>([]);
  const [from, setFrom] = useState<number | string>('');
  const [to, setTo] = useState<number | string>('');
  const [first, last] = [from, to].map((week) => WEEK.safeParse(week === '' ? undefined : week));
  const [fromWeek, toWeek] = [first?.data, last?.data];
  const backwards = fromWeek && toWeek && fromWeek > toWeek ? 'The first week comes after the last' : undefined;
  const fault = (first?.error ?? last?.error)?.issues[0]?.message ?? backwards;
  const closed = polity.retired && `${polity.name} is out of the war`;
  const filter = {
    polity: polity.id,
    search,
    categories,
    fromWeek,
    toWeek,
  };
  const ledger = useLedger(filter);
  const exportRows = async (): Promise<boolean> => {
    const rows = await allLedgerRows(filter);
    return saveCsv(`${polity.name} ledger`, (locale) => ledgerCsv(war.settings.calendar, rows, locale));
  };

  return (
    <Panel flush fill>
      <Group gap={6} p={8} align="start">
        <TextInput
          aria-label="Search the ledger"
          placeholder="Search"
          leftSection={<IconSearch size={14} />}
          w={110}
          flex="1 1 auto"
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
        <MultiSelect
          aria-label="Categories"
          placeholder={categories.length === 0 ? 'All categories' : undefined}
          w={130}
          flex="3 1 auto"
          data={CATEGORIES}
          value={categories}
          onChange={setCategories}
        />
        <NumberInput
          aria-label="From week"
          placeholder="From week"
          w={88}
          error={!first?.success}
          value={from}
          onChange={setFrom}
        />
        <NumberInput
          aria-label="To week"
          placeholder="To week"
          w={76}
          error={!last?.success}
          value={to}
          onChange={setTo}
        />
        <Group gap={6} wrap="nowrap" ml="auto">
          <Command icon={IconPlus} unavailable={closed} onClick={() => openIncomeOrExpense(polity.id)}>
            Income or expense
          </Command>
          <Command
            icon={IconGift}
            unavailable={closed || (politiesOf(war).length === 1 && say('There is no other {polity}'))}
            onClick={() => openGift(polity.id)}
          >
            Gift or tribute
          </Command>
          <Command icon={IconEraser} unavailable={closed} onClick={() => openCorrection(polity.id)}>
            Post a correction
          </Command>
          <IconCommand icon={IconDownload} label="Export these lines as CSV" unavailable={fault} onClick={exportRows} />
          <IconCommand icon={IconPrinter} label="Print a weekly statement" onClick={() => printStatement(polity.id)} />
        </Group>
      </Group>
      {fault ? (
        <Empty icon={IconSearch} title="Those weeks cannot be read">
          {fault}.
        </Empty>
      ) : !ledger ? (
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
