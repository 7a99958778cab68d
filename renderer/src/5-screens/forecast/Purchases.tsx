import { bp, percent, plain, signed } from '@warledger/shared/1-core/text/format';
import type { Weighed } from '@warledger/shared/2-rules/counsel/compare';
import type { Purchase } from '@warledger/shared/2-rules/counsel/purchases';
import type { Matchup } from '@warledger/shared/2-rules/counsel/study';
import type { SideIndex } from '@warledger/shared/2-rules/engine/state';
import type { ReactNode } from 'react';
import { type DataColumn, DataTable } from '../../2-kit/DataTable';
import { Empty } from '../../2-kit/Empty';
import { points } from '../../4-parts/forecast/chances';
import { ForWhom } from '../../4-parts/forecast/ForWhom';
import classes from '../../4-parts/forecast/forecast.module.css';
import { Gain } from '../../4-parts/forecast/Gain';
import { StudyStatus, whyUnsettled } from '../../4-parts/forecast/StudyStatus';
import { useStudy } from '../../4-parts/forecast/worker/use-study';

interface Props extends Matchup {
  side: SideIndex;
  /** The button that makes a purchase. */
  take: (purchase: Purchase, unavailable: string | null) => ReactNode;
}

/** What a side could buy, by the odds gained for each BP. */
export function Purchases({ state, plan, side, take }: Props): ReactNode {
  const study = useStudy('purchases', { state, plan, side });
  const { answer } = study;
  const rows = answer?.options ?? [];
  const columns: DataColumn<Purchase & Weighed>[] = [
    {
      key: 'what',
      title: 'Purchase',
      cell: ({ who, what }) => <ForWhom who={who} what={what} />,
    },
    {
      key: 'price',
      title: 'Price',
      width: 62,
      align: 'right',
      cell: ({ price }) => bp(price),
      sortBy: ({ price }) => price,
    },
    {
      key: 'upkeep',
      title: 'Weekly',
      width: 72,
      align: 'right',
      cell: ({ upkeep }) => signed(upkeep),
      sortBy: ({ upkeep }) => upkeep,
    },
    {
      key: 'gain',
      title: 'Gain',
      width: 92,
      align: 'right',
      cell: (purchase) => <Gain {...purchase} />,
      sortBy: ({ gain }) => -gain,
    },
    {
      key: 'worth',
      title: 'Per BP',
      width: 60,
      align: 'right',
      cell: ({ gain, price }) => points(gain / price, 2),
    },
    { key: 'take', title: 'Take', width: 66, align: 'right', cell: (purchase) => take(purchase, whyUnsettled(study)) },
  ];
  return (
    <div className={classes.study}>
      <DataTable
        label="Purchases by odds gained for each BP"
        rows={rows}
        columns={columns}
        rowKey={keyOf}
        rowHeight={30}
        empty={<Empty title={study.done ? 'Nothing was weighed' : 'Weighing purchases…'} />}
      />
      <StudyStatus study={study}>
        {answer &&
          `As it stands, ${percent(answer.chance)} to win. Gains are in points, each from the same ${plain(answer.trials)} sets of dice.`}
      </StudyStatus>
    </div>
  );
}

function keyOf({ unit, what }: Purchase): string {
  return `${unit} ${what}`;
}
