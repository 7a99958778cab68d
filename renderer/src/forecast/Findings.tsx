import { SegmentedControl, Tabs } from '@mantine/core';
import type { Proposal } from '@warledger/shared/counsel/balance';
import type { Purchase } from '@warledger/shared/counsel/purchases';
import type { Matchup } from '@warledger/shared/counsel/study';
import type { SideIndex } from '@warledger/shared/engine/state';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Empty } from '../kit/Empty';
import { Panel } from '../kit/Panel';
import { useWar } from '../session/hooks';
import { Balancer } from './Balancer';
import { Counsel } from './Counsel';
import classes from './forecast.module.css';
import { OddsReport } from './OddsReport';
import { Purchases } from './Purchases';
import { playersSide } from './side-inks';

interface Props extends Matchup {
  /** A battle under way is past buying for, and past balancing. */
  begun?: boolean;
  counsel?: Pick<ComponentProps<typeof Counsel>, 'onAdopt' | 'cannotAdopt'>;
  purchase: (purchase: Purchase) => ReactNode;
  balance: { verb: string; onTake: (sizes: Proposal['sizes']) => void };
}

const TABS = { odds: 'Odds', orders: 'Best orders', purchases: 'Best purchases', balance: 'Balance' };

/** All that can be asked about one battle. */
export function Findings({ state, plan, begun, counsel, purchase, balance }: Props): ReactNode {
  const war = useWar();
  const [tab, setTab] = useState('odds');
  const [chosen, setChosen] = useState<SideIndex>();
  const side = chosen ?? playersSide(war, state.setup);
  const asked = { state, plan, side };
  const taken = (sizes: Proposal['sizes']): void => {
    balance.onTake(sizes);
    setTab('odds');
  };

  return (
    <Tabs value={tab} onChange={(value) => value && setTab(value)} className={classes.column}>
      <Tabs.List>
        {Object.entries(TABS).map(([value, name]) => (
          <Tabs.Tab key={value} value={value}>
            {name}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel value={tab} className={classes.findings} tabIndex={0}>
        {tab === 'odds' ? (
          <OddsReport state={state} plan={plan} />
        ) : (
          <Panel
            fill
            flush
            title={tab === 'balance' ? 'The players’ side' : 'Counsel for'}
            actions={
              <SegmentedControl
                aria-label="Side"
                maw={440}
                data={state.setup.sides.map(({ name }, index) => ({ value: `${index}`, label: name }))}
                value={`${side}`}
                onChange={(value) => setChosen(value === '0' ? 0 : 1)}
              />
            }
          >
            {tab === 'orders' ? (
              <Counsel {...asked} {...counsel} />
            ) : begun ? (
              <Empty title="This battle has begun">
                Copy it to an imagined battle to try other gear or other sizes.
              </Empty>
            ) : tab === 'purchases' ? (
              <Purchases {...asked} take={purchase} />
            ) : (
              <Balancer {...asked} verb={balance.verb} onTake={taken} />
            )}
          </Panel>
        )}
      </Tabs.Panel>
    </Tabs>
  );
}
