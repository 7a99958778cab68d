import { bp } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { gearInWords, saleValue, takenFrom } from '@warledger/shared/3-war/army/gear';
import type { ReactNode } from 'react';
import { Command } from '../../2-kit/buttons';
import { Entries, Entry } from '../../2-kit/Entries';
import { Panel } from '../../2-kit/Panel';
import { useAll } from '../../3-session/mirror/hooks';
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
