import { Group } from '@mantine/core';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { footholdsIn, severedFate, severedLand } from '@warledger/shared/3-war/government/land/severed';
import { severancesOf } from '@warledger/shared/3-war/government/land/splitting';
import type { Severance } from '@warledger/shared/3-war/government/records';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Command } from '../../../2-kit/buttons';
import { Panel } from '../../../2-kit/Panel';
import { RuledList, RuledRow } from '../../../2-kit/RuledList';
import { act } from '../../../3-session/mirror/act';
import { useWar } from '../../../3-session/mirror/hooks';
import { routeOnMap } from '../../../4-parts/tags/map-route';

interface Props {
  polity: Id<'polity'>;
  /** It always lists the land that needs a decision, and also land in these states. */
  also?: Severance['state'][];
}

/** Shown only while some land is cut off from the capital. */
export function CutOffPanel({ polity, also = [] }: Props): ReactNode {
  const war = useWar();
  const severances = severancesOf(war, polity).filter(
    (each) => each.state === 'leaderless' || also.includes(each.state) || footholdsIn(war, each).length > 0,
  );
  if (severances.length === 0) return null;
  return (
    <Panel title="Land cut off" flush>
      <RuledList>
        {severances.map((severance) => (
          <RuledRow
            key={severance.id}
            name={severedLand(war, severance)}
            note={severance.hexes[0] && <Link to={routeOnMap(severance.hexes[0])}>Show on the map</Link>}
          >
            {severedFate(war, severance)}
            <Group gap="xs" my={4}>
              <Choices severance={severance} />
            </Group>
          </RuledRow>
        ))}
      </RuledList>
    </Panel>
  );
}

function Choices({ severance }: { severance: Severance }): ReactNode {
  const war = useWar();
  const input = { severance: severance.id };
  if (severance.state === 'lost') {
    return (
      <>
        <Command
          unavailable={footholdsIn(war, severance).length === 0 && 'Claim a hex that joins it to the rest'}
          onClick={() => act('severance.regain', input)}
        >
          Take it back
        </Command>
        <Command onClick={() => act('severance.renounce', input)}>Renounce it</Command>
      </>
    );
  }
  return (
    <>
      {severance.state === 'leaderless' && (
        <Command onClick={() => act('severance.settle', { ...input, led: true })}>A leader is there</Command>
      )}
      <Command onClick={() => act('severance.settle', { ...input, led: false })}>No leader: lose it now</Command>
    </>
  );
}
