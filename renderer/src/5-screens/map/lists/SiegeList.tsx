import { forecastOf, standingInWords } from '@warledger/shared/3-war/sieges/forecast';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Name } from '../../../2-kit/Name';
import { Panel } from '../../../2-kit/Panel';
import { RuledList, RuledRow } from '../../../2-kit/RuledList';
import { useWar } from '../../../3-session/mirror/hooks';
import { routeInLists } from '../routes';

export function SiegeList(): ReactNode {
  const war = useWar();
  const sieges = war.all('siege');
  if (sieges.length === 0) return null;
  return (
    <Panel title="Sieges" flush fill flex="0 1 auto" mah="45%">
      <RuledList>
        {sieges.map((siege) => (
          <RuledRow
            key={siege.id}
            name={
              <Link to={routeInLists(war, siege.place)}>
                <Name>{war.get(siege.place).name}</Name>
              </Link>
            }
            note={siege.offered ? 'It offers to surrender' : standingInWords(forecastOf(war, siege))}
          />
        ))}
      </RuledList>
    </Panel>
  );
}
