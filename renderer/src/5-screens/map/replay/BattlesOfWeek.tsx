import { IconFocus2 } from '@tabler/icons-react';
import type { Hex } from '@warledger/shared/1-core/hexes/hex';
import { counted } from '@warledger/shared/1-core/text/format';
import { type BattleSummary, resultOf } from '@warledger/shared/5-papers/history/battles';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { IconCommand } from '../../../2-kit/buttons';
import { Panel } from '../../../2-kit/Panel';
import { RuledList, RuledRow } from '../../../2-kit/RuledList';
import { reportRoute } from '../../../4-parts/history/subjects';
import { lookAt } from '../showing';

export function BattlesOfWeek({ fought }: { fought: { battle: BattleSummary; hex: Hex | undefined }[] }): ReactNode {
  return (
    <Panel title={`${counted(fought.length, 'battle')} that week`} flush>
      <RuledList>
        {fought.map(({ battle, hex }) => (
          <RuledRow
            key={battle.id}
            name={<Link to={reportRoute(battle.id)}>{battle.name}</Link>}
            actions={
              hex && <IconCommand icon={IconFocus2} label={`Centre on ${battle.name}`} onClick={() => lookAt(hex)} />
            }
          >
            {resultOf(battle)}
          </RuledRow>
        ))}
      </RuledList>
    </Panel>
  );
}
