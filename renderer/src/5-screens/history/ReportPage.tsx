import { IconEye, IconPrinter, IconSwords } from '@tabler/icons-react';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { type Belligerent, fightersOf } from '@warledger/shared/5-papers/history/battles';
import type { Block } from '@warledger/shared/5-papers/reports/printout';
import { type ReactNode, useCallback, useDeferredValue } from 'react';
import { navigate } from '../../1-base/routes/location';
import { Command } from '../../2-kit/buttons';
import { Empty } from '../../2-kit/Empty';
import { Page } from '../../2-kit/Page';
import { Panel } from '../../2-kit/Panel';
import { Indexing } from '../../3-session/index/Indexing';
import { readReport } from '../../3-session/index/read-report';
import { useFetched } from '../../3-session/index/use-fetched';
import { useWar } from '../../3-session/mirror/hooks';
import { Chart } from '../../4-parts/charts/Chart';
import shared from '../../4-parts/history/history.module.css';
import { SubjectLink } from '../../4-parts/history/subjects';
import { MapInset } from '../../4-parts/map/MapInset';
import { Blocks } from '../../4-parts/print/Blocks';
import { printReport } from '../../4-parts/print/open';
import sheet from '../../4-parts/print/sheet.module.css';
import { useInPieces } from '../../4-parts/print/use-in-pieces';
import { openReportReveals } from '../../4-parts/table/ReportReveals';
import classes from './history-screen.module.css';

const BACK = { to: '/history/battles', label: 'Battles' };

export function ReportPage({ id }: { id: Id<'report'> }): ReactNode {
  const war = useWar();
  const { value, fault } = useFetched(
    useCallback(async () => {
      const [report, { blocks, ...head }] = await readReport(war, 'gm', id);
      const charts = blocks.flatMap((block) => (block.type === 'chart' ? block.chart : []));
      const text = blocks.filter((block) => block.type !== 'chart' && block.type !== 'map');
      const inset = blocks.find((block) => block.type === 'map');
      return { ...head, charts, inset, text, fighters: [...new Set(report.forces.flatMap(fightersOf))] };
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
            {value.inset?.around && (
              <Panel title={value.inset.caption}>
                <MapInset view={value.inset.view} around={value.inset.around} label="A map of the country round it" />
              </Panel>
            )}
            {value.charts.map((chart, place) => (
              <Chart key={place} title={chart.title} chart={chart} height={140} />
            ))}
            <WhoWasThere fighters={value.fighters} />
          </aside>
        </div>
      )}
    </Page>
  );
}

/** A great battle has hundreds of links, so they are drawn after the report has begun to show. */
function WhoWasThere({ fighters }: { fighters: Belligerent[] }): ReactNode {
  return (
    <Panel title="Who was there">
      <div className={shared.links}>
        {useDeferredValue(fighters, []).map((subject) => (
          <SubjectLink key={subject} subject={subject} />
        ))}
      </div>
    </Panel>
  );
}

function LongText({ blocks }: { blocks: Block[] }): ReactNode {
  return <Blocks blocks={useInPieces(blocks).drawn} />;
}
