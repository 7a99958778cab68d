import { Checkbox, Group, Input } from '@mantine/core';
import { plain, signed } from '@warledger/shared/1-core/text/format';
import { defined } from '@warledger/shared/1-core/values/defined';
import { attempt } from '@warledger/shared/1-core/values/result';
import { PRINTED_FIGURES } from '@warledger/shared/2-rules/figures/printed';
import { troopFigures } from '@warledger/shared/2-rules/figures/troop-figures';
import type { Troops } from '@warledger/shared/2-rules/model/troops';
import { ratingOf } from '@warledger/shared/2-rules/troops/sizes';
import type { ReactNode } from 'react';
import { Command } from '../../2-kit/buttons';
import { NumberInput } from '../../2-kit/NumberInput';
import { useAll, useRuleSet } from '../../3-session/mirror/hooks';
import { TacticsField } from '../units/TacticsField';
import classes from './army.module.css';

type Printed = NonNullable<Troops['asPrinted']>;

interface Props {
  troops: Troops;
  value: Printed | undefined;
  onChange: (value: Printed | undefined) => void;
  error?: ReactNode;
  'data-path'?: string;
}

/** The GM types each figure as the book prints it, and its difference from the formula is what is kept. */
export function PrintedField({ troops, value = {}, onChange, error, 'data-path': path }: Props): ReactNode {
  const { figures, troops: rules } = useRuleSet();
  const custom = useAll('rule');
  const bare = rules.schema.safeParse({ ...troops, name: 'Unnamed', asPrinted: { rating: value.rating } }).data;
  const derived = bare && attempt(() => troopFigures(bare, { custom }));
  const formula = derived?.ok ? derived.value : undefined;
  const change = (part: Partial<Record<keyof Printed, unknown>>): void => {
    const changed = defined({ ...value, ...part }) as Printed;
    onChange(Object.keys(changed).length > 0 ? changed : undefined);
  };

  return (
    <fieldset className={classes.fieldset} data-path={path} tabIndex={-1}>
      <legend className="caption">Printed figures</legend>
      <div className={classes.printedRow}>
        <NumberInput
          label={`${figures.rating.label} steps`}
          placeholder="0"
          description={bare && `${figures.rating.label} ${figures.rating.format(ratingOf(bare))}`}
          value={value.rating ?? ''}
          onChange={(typed) => change({ rating: typed === '' ? undefined : typed })}
        />
        {PRINTED_FIGURES.map((name) => {
          const [difference, base] = [value[name], formula?.[name].value];
          const isKnown = typeof difference === 'number' && base !== undefined;
          return (
            <NumberInput
              key={name}
              label={figures[name].label}
              placeholder={base === undefined ? 'No figures yet' : plain(base)}
              disabled={base === undefined}
              description={isKnown ? `${plain(base)}, ${signed(difference)} as printed` : 'By the formula'}
              value={isKnown ? base + difference : typeof difference === 'string' ? difference : ''}
              onChange={(typed) =>
                change({ [name]: typeof typed === 'number' ? typed - (base ?? 0) : typed || undefined })
              }
            />
          );
        })}
      </div>
      <p className={classes.hint}>
        Each holds the gear and abilities above, but no commander. Empty a box to use the formula.
      </p>
      <div className={classes.printedRest}>
        <TacticsField label="Printed tactics" value={value.tactics} onChange={(tactics) => change({ tactics })} />
        <Group h={30} gap="md">
          <Checkbox
            label="Ranged at no cost"
            checked={value.ranged ?? false}
            onChange={({ currentTarget }) => change({ ranged: currentTarget.checked || undefined })}
          />
          <Command
            unavailable={Object.keys(value).length === 0 && 'Nothing is printed'}
            onClick={() => onChange(undefined)}
          >
            Clear all
          </Command>
        </Group>
      </div>
      {error && <Input.Error size="sm">{error}</Input.Error>}
    </fieldset>
  );
}
