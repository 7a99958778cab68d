import { Box, SegmentedControl, Tabs } from '@mantine/core';
import type { Purchase } from '@warledger/shared/2-rules/counsel/purchases';
import type { Matchup } from '@warledger/shared/2-rules/counsel/study';
import type { SideIndex } from '@warledger/shared/2-rules/engine/state';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Empty } from '../../2-kit/Empty';
import { Name } from '../../2-kit/Name';
import { Panel } from '../../2-kit/Panel';
import { useWar } from '../../3-session/mirror/hooks';
import { Counsel } from '../../4-parts/forecast/Counsel';
import { playersSide } from '../../4-parts/forecast/side-inks';
import { Balancer, type SizesUse } from './Balancer';
import classes from './forecast-screen.module.css';
import { OddsReport } from './OddsReport';
import { Purchases } from './Purchases';

interface Props extends Matchup {
  counsel?: Pick<ComponentProps<typeof Counsel>, 'onAdopt' | 'cannotAdopt'>;
  /** A battle under way is past buying for, and past balancing, and is given neither of these. */
  purchase?: (purchase: Purchase, unavailable: string | null) => ReactNode;
  sizesUses?: SizesUse[];
}

const TABS = { odds: 'Odds', orders: 'Best orders', purchases: 'Best purchases', balance: 'Balance' };

/** All that can be asked about one battle. */
export function Findings({ state, plan, counsel, purchase, sizesUses }: Props): ReactNode {
  const war = useWar();
  const [tab, setTab] = useState('odds');
  const [chosen, setChosen] = useState<SideIndex>();
  const side = chosen ?? playersSide(war, state.setup);
  const asked = { state, plan, side };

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
                data={state.setup.sides.map(({ name }, index) => ({
                  value: `${index}`,
                  label: (
                    <Box maw={200}>
                      <Name>{name}</Name>
                    </Box>
                  ),
                }))}
                value={`${side}`}
                onChange={(value) => setChosen(value === '0' ? 0 : 1)}
              />
            }
          >
            {tab === 'orders' ? (
              <Counsel {...asked} {...counsel} />
            ) : !purchase || !sizesUses ? (
              <Empty title="This battle has begun">
                Copy it to an imagined battle to try other gear or other sizes.
              </Empty>
            ) : tab === 'purchases' ? (
              <Purchases {...asked} take={purchase} />
            ) : (
              <Balancer {...asked} uses={sizesUses} onTaken={() => setTab('odds')} />
            )}
          </Panel>
        )}
      </Tabs.Panel>
    </Tabs>
  );
}
