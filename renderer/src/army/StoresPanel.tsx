import { gearInWords, saleValue, takenFrom } from '@warledger/shared/army/gear';
import type { Id } from '@warledger/shared/campaign/ids';
import { bp } from '@warledger/shared/figures/format';
import type { ReactNode } from 'react';
import { Command } from '../kit/buttons';
import { Panel } from '../kit/Panel';
import { useAll } from '../session/hooks';
import { Entries, Entry } from './Entries';
import { openStoredGear } from './GearDialog';

export function StoresPanel({ polity, title = 'Stores' }: { polity: Id<'polity'>; title?: ReactNode }): ReactNode {
  const lots = useAll('gear').filter((lot) => lot.polity === polity);
  return (
    <Panel title={title} flush>
      <Entries empty="Nothing is stored. Gear comes here from a disbanded unit, or from a unit’s card.">
        {lots.map((lot) => (
          <Entry
            key={lot.id}
            name={gearInWords([takenFrom(lot, lot.resource)])}
            actions={
              <>
                <Command size="compact-xs" onClick={() => openStoredGear(lot, 'gear.give')}>
                  Issue
                </Command>
                <Command size="compact-xs" onClick={() => openStoredGear(lot, 'gear.sell')}>
                  Sell
                </Command>
              </>
            }
          >
            Sells for {bp(saleValue(lot.resource))}
          </Entry>
        ))}
      </Entries>
    </Panel>
  );
}
