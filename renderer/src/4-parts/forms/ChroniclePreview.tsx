import { Text } from '@mantine/core';
import { bp, counted } from '@warledger/shared/1-core/text/format';
import { totalOf } from '@warledger/shared/1-core/values/totals';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import { unitFigures } from '@warledger/shared/3-war/forces/unit-figures';
import type { Performed } from '@warledger/shared/6-app/registry/perform';
import type { ReactNode } from 'react';
import { useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';

const MOST_LINES = 4;

/** What an action would do, in the words that it would put in the chronicle, and what that does to the weekly bill. */
export function ChroniclePreview({ preview: { after, change } }: { preview: Performed }): ReactNode {
  const war = useWar();
  // An overruled caution is a ruling, and is shown as a caution.
  const lines = change.put.flatMap((record) => ('topic' in record && record.topic !== 'ruling' ? record : []));
  const [was, then] = [weeklyBill(war), weeklyBill(after)];
  return (
    <Text component="div" size="sm" style={{ overflowWrap: 'anywhere' }}>
      {lines.slice(0, MOST_LINES).map(({ id, text }) => (
        <div key={id}>{text}</div>
      ))}
      {lines.length > MOST_LINES && (
        <div>The same goes for {counted(lines.length - MOST_LINES, say('more {unit}'))}.</div>
      )}
      {then !== was && (
        <b>
          Consumption {then > was ? 'rises' : 'falls'} by {bp(Math.abs(then - was))} a week.
        </b>
      )}
    </Text>
  );
}

function weeklyBill(war: War): number {
  const paid = war.all('unit').filter((unit) => unit.polity && isUnderArms(unit));
  return totalOf(paid.map((unit) => unitFigures(war, unit).consumption.value));
}
