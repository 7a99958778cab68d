import { Text } from '@mantine/core';
import { upkeepInWords } from '@warledger/shared/3-war/sieges/forecast';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';

/** What the coming Upkeep does to each siege. */
export function SiegesAtUpkeep(): ReactNode {
  const war = useWar();
  return war.all('siege').map((siege) => (
    <Text key={siege.id} size="sm" style={{ overflowWrap: 'anywhere' }}>
      <b>Siege of {war.get(siege.place).name}.</b> {upkeepInWords(war, siege)}
    </Text>
  ));
}
