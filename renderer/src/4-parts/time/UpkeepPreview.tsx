import { Alert, Badge, Group, Radio, Table, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { figureOf } from '@warledger/shared/1-core/figures/figure';
import { bp, counted, listed, plain, signed } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { weekOf } from '@warledger/shared/3-war/calendar/dates';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { leviesTaxes, taxBaseOf, taxesOn } from '@warledger/shared/3-war/government/taxes';
import { columnName } from '@warledger/shared/3-war/marches/column';
import { sumOf } from '@warledger/shared/3-war/treasury/post';
import { ledgerLinesOf } from '@warledger/shared/3-war/upkeep/reckoning';
import { type UpkeepPreview as Preview, previewUpkeep } from '@warledger/shared/4-time/outlook/preview';
import { runsOf } from '@warledger/shared/4-time/outlook/runs';
import { type ReactNode, useMemo, useState } from 'react';
import { Command } from '../../2-kit/buttons';
import { Explained } from '../../2-kit/Explained';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { openIncomeOrExpense } from '../polity/money-dialogs';
import { SiegesAtUpkeep } from '../sieges/SiegesAtUpkeep';
import { PolityTag } from '../tags/PolityTag';
import type { AdvanceChoices } from './advance';
import { Payroll } from './Payroll';
import classes from './time.module.css';

interface Props {
  /** How many will close. The first is shown in full. */
  weeks: number;
  choices: AdvanceChoices;
  onRelease: (units: Id<'unit'>[]) => void;
}

export function UpkeepPreview({ weeks, choices: { release, keepForaging }, onRelease }: Props): ReactNode {
  const war = useWar();
  const previews = useMemo(() => previewUpkeep(war, release), [war, release]);
  const runs = useMemo(
    () => (weeks > 1 ? runsOf(war, { weeks, release, keepForaging }) : null),
    [war, weeks, release, keepForaging],
  );
  const [chosen, choose] = useState(() => previews.find((preview) => troubleOf(preview))?.polity.id);
  const shown = previews.find(({ polity }) => polity.id === chosen) ?? previews[0];
  if (!shown) return null;
  const warnings = runs?.get(shown.polity.id)?.warnings ?? [];

  return (
    <>
      <Table aria-label="The coming Upkeep" className={classes.summary}>
        <Table.Thead>
          <Table.Tr>
            {[`Upkeep of week ${weekOf(war.day)}`, 'Treasury', 'Income', 'Pay', 'Left after'].map((title) => (
              <Table.Th key={title}>{title}</Table.Th>
            ))}
            {weeks > 1 && <Table.Th>After {weeks} weeks</Table.Th>}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {previews.map((preview) => {
            const { polity, lines, range } = preview;
            const trouble = troubleOf(preview);
            const run = runs?.get(polity.id);
            const income = lines.filter(({ category }) => category !== 'taxes');
            const terms = income.map(({ label, amount, unpaid }) => ({
              label: unpaid ? `${label} (${bp(unpaid)} short)` : label,
              amount,
            }));
            return (
              <Table.Tr key={polity.id} data-selected={preview === shown || undefined}>
                <Table.Td>
                  <Group gap="xs" wrap="nowrap">
                    <Radio
                      name="previewed"
                      label={<PolityTag id={polity.id} />}
                      checked={preview === shown}
                      onChange={() => choose(polity.id)}
                    />
                    {trouble && <Badge color="red">{trouble}</Badge>}
                  </Group>
                </Table.Td>
                <Table.Td>{plain(polity.treasury)}</Table.Td>
                <Table.Td>
                  <Explained label="Income" figure={figureOf(terms)} format={signed} />
                  {income.length < lines.length && ' and taxes'}
                </Table.Td>
                <Table.Td>{plain(sumOf(ledgerLinesOf(preview)) - sumOf(lines))}</Table.Td>
                <Table.Td fw={700}>
                  {range[0] === range[1] ? bp(range[0]) : `${plain(range[0])} to ${bp(range[1])}`}
                </Table.Td>
                {run && (
                  <Table.Td fw={700}>
                    {run.trouble && (
                      <Badge color="red" mr={6}>
                        {run.trouble}
                      </Badge>
                    )}
                    {leviesTaxes(war, polity) && 'about '}
                    {bp(run.balance)}
                  </Table.Td>
                )}
              </Table.Tr>
            );
          })}
        </Table.Tbody>
      </Table>
      {warnings.length > 0 && (
        <Alert color="orange" p="xs" role="status" title={`Within these ${plain(weeks)} weeks`}>
          {warnings.join(' ')}
        </Alert>
      )}
      <SiegesAtUpkeep />
      <Payroll preview={shown} release={release} onRelease={onRelease} />
      <Group justify="space-between" wrap="nowrap" align="start">
        <Text size="sm" c="dimmed">
          {rollsOf(war, shown)}
        </Text>
        <Command icon={IconPlus} flex="none" onClick={() => openIncomeOrExpense(shown.polity.id)}>
          Income or expense
        </Command>
      </Group>
    </>
  );
}

function troubleOf({ payments, lines }: Preview): string | null {
  const leaving = payments.filter(({ departure }) => departure === 'deserts' || departure === 'rebels');
  const unpaid = payments.filter(({ chanceOfPay }) => chanceOfPay < 1);
  const sure = (some: Preview['payments']): boolean => some.every(({ chanceOfPay }) => chanceOfPay % 1 === 0);
  if (leaving.length > 0) return `${leaving.length} ${sure(leaving) ? 'leaving' : 'may leave'}`;
  if (unpaid.length > 0) return `${unpaid.length} ${sure(unpaid) ? 'unpaid' : 'may go unpaid'}`;
  return lines.some((line) => line.unpaid) ? 'Cannot meet its costs' : null;
}

function rollsOf(war: War, { polity, checks: { routed, hurt, sick } }: Preview): string {
  const rolls = [
    polity.taxes && `Economy for taxes (up to ${bp(taxesOn(20, taxBaseOf(war, polity)).amount)})`,
    routed.length > 0 && `Loyalty to rally ${columnName(routed)}`,
    hurt.length > 0 && `Loyalty to heal ${counted(hurt.length, say('{unit}'))}`,
    sick.length > 0 && `Stability to cure ${columnName(sick)}`,
  ].filter((roll) => roll !== false);
  return rolls.length > 0 ? `Still to be rolled: ${listed(rolls)}.` : `${polity.name} has no check to make this week.`;
}
