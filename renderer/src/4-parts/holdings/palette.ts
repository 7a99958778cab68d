import type { Icon } from '@tabler/icons-react';
import { IconFlag, IconHammer, IconHomePlus, IconScale, IconShovel } from '@tabler/icons-react';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { governmentsOf } from '@warledger/shared/3-war/government/records';
import { settlementsOf } from '@warledger/shared/3-war/realm/buildings';
import { recordOptions } from '../forms/options';
import { openBestBuys } from './BestBuys';
import { openLandWork } from './land/LandForm';
import { openFounding } from './towns/town-dialogs';
import { openWorks } from './towns/WorksDialog';

/** For the palette. With several governments, each command names its own. */
export function worksCommands(war: War): { label: string; icon: Icon; run: () => unknown }[] {
  const governed = recordOptions(governmentsOf(war).map(({ polity }) => war.get(polity)));
  return governed.flatMap(({ value: polity, label: name }) =>
    [
      { label: 'Claim land…', icon: IconFlag, run: () => openLandWork(polity, { work: 'claim' }) },
      { label: 'Improve land…', icon: IconShovel, run: () => openLandWork(polity, { work: 'farm' }) },
      { label: 'Found a settlement…', icon: IconHomePlus, run: () => openFounding(polity) },
      ...(settlementsOf(war, polity).length > 0
        ? [{ label: 'Build…', icon: IconHammer, run: () => openWorks(polity) }]
        : []),
      { label: 'Best buys…', icon: IconScale, run: () => openBestBuys(polity) },
    ].map((command) => (governed.length > 1 ? { ...command, label: `${name}: ${command.label}` } : command)),
  );
}
