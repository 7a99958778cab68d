import { saleValue } from '@warledger/shared/army/gear';
import type { Id } from '@warledger/shared/campaign/ids';
import { writePick } from '@warledger/shared/catalogue/picks';
import { bp } from '@warledger/shared/figures/format';
import type { ReactNode } from 'react';
import { Command } from '../kit/buttons';
import { Panel } from '../kit/Panel';
import { useAll } from '../session/hooks';
import { Entries, Entry } from './Entries';
import { openGear } from './GearDialog';
import { sizeLabel } from './TroopsForm';

export function StoresPanel({ polity, title = 'Stores' }: { polity: Id<'polity'>; title?: ReactNode }): ReactNode {
  const lots = useAll('gear').filter((lot) => lot.polity === polity);
  return (
    <Panel title={title} flush>
      <Entries empty="Nothing is stored. Gear comes here from a disbanded unit, or from a unit’s card.">
        {lots.map((lot) => (
          <Entry
            key={lot.id}
            name={writePick(lot.resource)}
            actions={
              <>
                <Command size="compact-xs" onClick={() => openGear({ holder: lot, pick: lot.resource })}>
                  Issue
                </Command>
                <Command
                  size="compact-xs"
                  onClick={() => openGear({ holder: lot, pick: lot.resource, first: 'gear.sell' })}
                >
                  Sell
                </Command>
              </>
            }
          >
            Size {sizeLabel(lot.size)} · sells for {bp(saleValue(lot.resource))}
          </Entry>
        ))}
      </Entries>
    </Panel>
  );
}
