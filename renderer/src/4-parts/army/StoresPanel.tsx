import { bp } from '@warledger/shared/1-core/text/format';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { gearInWords, saleValue, takenFrom } from '@warledger/shared/3-war/army/gear';
import type { ReactNode } from 'react';
import { Command } from '../../2-kit/buttons';
import { Panel } from '../../2-kit/Panel';
import { RuledList, RuledRow } from '../../2-kit/RuledList';
import { useAll } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { openStoredGear } from './GearDialog';

export function StoresPanel({ polity, title = 'Stores' }: { polity: Id<'polity'>; title?: ReactNode }): ReactNode {
  const lots = useAll('gear').filter((lot) => lot.polity === polity);
  return (
    <Panel title={title} flush>
      <RuledList empty={say('Nothing is stored. Gear comes here from a disbanded {unit}, or from {a unit}’s card.')}>
        {lots.map((lot) => (
          <RuledRow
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
          </RuledRow>
        ))}
      </RuledList>
    </Panel>
  );
}
