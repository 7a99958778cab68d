import { Text } from '@mantine/core';
import { type Figure, figureOf } from '@warledger/shared/1-core/figures/figure';
import { bp, counted } from '@warledger/shared/1-core/text/format';
import { unitFigures } from '@warledger/shared/3-war/forces/unit-figures';
import type { InputOf } from '@warledger/shared/6-app/registry/actions';
import type { ReactNode } from 'react';
import { Terms } from '../../2-kit/Terms';
import { usePreview, useWar } from '../../3-session/mirror/hooks';
import { say } from '../../3-session/mirror/words';
import { Forewarning } from '../forms/Forewarning';
import { PurchaseOutlooks } from '../polity/PurchaseOutlooks';
import { FigureStats } from './FigureStats';

const OVERRULED = { overrule: true };

/** The figures, price and upkeep of a muster, worked out by the action that will make it. */
export function MusterSummary({ input: typed }: { input: InputOf<'unit.muster'> }): ReactNode {
  const war = useWar();
  const input = {
    ...typed,
    troops: { ...typed.troops, name: typed.troops.name.trim() || say('The {unit}') },
    leader: typed.leader && { ...typed.leader, name: typed.leader.name.trim() || 'The commander' },
  };
  // Unpaid, so that the figures show even when the treasury cannot meet the price.
  const raised = usePreview('unit.muster', { ...input, paid: false }, OVERRULED);
  const bought = usePreview('unit.muster', input, OVERRULED);
  const warned = usePreview('unit.muster', input);

  const after = raised.ok ? raised.value.after : war;
  const [first, ...further] = after
    .all('unit')
    .slice(war.all('unit').length)
    .map((unit) => unitFigures(after, unit));
  const withFurther = (name: 'price' | 'consumption'): Figure => {
    const amount = further.reduce((sum, figures) => sum + figures[name].value, 0);
    const rest = further.length > 0 ? [{ label: counted(further.length, say('further {unit}')), amount }] : [];
    return figureOf([...(first?.[name].terms ?? []), ...rest]);
  };

  return (
    <>
      <FigureStats figures={first ?? null} names={['rating', 'hp', 'ac', 'om', 'morale', 'speed']} columns={3} />
      {first ? (
        <>
          <Forewarning preview={warned} />
          <Terms
            label={input.paid && input.polity ? 'Price' : 'Price (not charged)'}
            figure={withFurther('price')}
            format={bp}
          />
          <Terms label="Consumption a week" figure={withFurther('consumption')} format={bp} />
        </>
      ) : (
        <Text size="xs" c="dimmed">
          No figures yet. {!raised.ok && raised.failure.message}
        </Text>
      )}
      {bought.ok && <PurchaseOutlooks polities={[input.polity]} after={bought.value.after} />}
    </>
  );
}
