import { IconEye, IconPrinter, IconSwords } from '@tabler/icons-react';
import type { Id } from '@warledger/shared/campaign/ids';
import { fightersOf } from '@warledger/shared/chronicle/battles';
import type { Block } from '@warledger/shared/reports/printout';
import { type ReactNode, useCallback } from 'react';
import { navigate } from '../app/location';
import { Chart } from '../charts/Chart';
import { Command } from '../kit/buttons';
import { Empty } from '../kit/Empty';
import { Page } from '../kit/Page';
import { Panel } from '../kit/Panel';
import { Blocks } from '../print/Blocks';
import { printReport } from '../print/open';
import sheet from '../print/sheet.module.css';
import { useInPieces } from '../print/use-in-pieces';
import { useWar } from '../session/hooks';
import { openReportReveals } from '../table/ReportReveals';
import classes from './history.module.css';
import { Indexing } from './index/Indexing';
import { readReport } from './read-report';
import { SubjectLink } from './subjects';
import { useFetched } from './use-fetched';

const BACK = { to: '/history/battles', label: 'Battles' };

export function ReportPage({ id }: { id: Id<'report'> }): ReactNode {
  const war = useWar();
  const { value, fault } = useFetched(
    useCallback(async () => {
      const [report, { blocks, ...head }] = await readReport(war, 'gm', id);
      const charts = blocks.flatMap((block) => (block.type === 'chart' ? block.chart : []));
      const text = blocks.filter((block) => block.type !== 'chart');
      return { ...head, charts, text, fighters: [...new Set(report.forces.flatMap(fightersOf))] };
    }, [war, id]),
  );
  const unavailable = fault && 'There is no report';
  return (
    <Page
      title={value?.title ?? 'Battle report'}
      subtitle={value?.subtitle}
      back={BACK}
      fill
      actions={
        <>
          <Command icon={IconEye} unavailable={unavailable} onClick={() => openReportReveals(id)}>
            What the players know
          </Command>
          <Command variant="filled" icon={IconPrinter} unavailable={unavailable} onClick={() => printReport(id)}>
            Print
          </Command>
        </>
      }
    >
      {fault ? (
        <Empty
          icon={IconSwords}
          title="There is no such report"
          action={
            war.all('battle').length > 0 && <Command onClick={() => navigate('/battle')}>The battles in hand</Command>
          }
        >
          {fault}.
        </Empty>
      ) : !value ? (
        <Indexing />
      ) : (
        <div className={classes.reportPage}>
          <Panel fill>
            <div className={`${sheet.document} ${classes.report}`}>
              <LongText blocks={value.text} />
            </div>
          </Panel>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must be reachable from the keyboard */}
          <aside tabIndex={0}>
            {value.charts.map((chart, place) => (
              <Chart key={place} title={chart.title} chart={chart} height={140} />
            ))}
            <Panel title="Who was there">
              <div className={classes.links}>
                {value.fighters.map((subject) => (
                  <SubjectLink key={subject} subject={subject} />
                ))}
              </div>
            </Panel>
          </aside>
        </div>
      )}
    </Page>
  );
}

function LongText({ blocks }: { blocks: Block[] }): ReactNode {
  return <Blocks blocks={useInPieces(blocks).drawn} />;
}
