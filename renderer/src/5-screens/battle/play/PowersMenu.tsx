import { Menu } from '@mantine/core';
import { IconCheck, IconSparkles } from '@tabler/icons-react';
import type { PowerUse } from '@warledger/shared/2-rules/engine/state';
import { findEntry } from '@warledger/shared/2-rules/model/lookup';
import { Fragment, type ReactNode } from 'react';
import { IconCommand } from '../../../2-kit/buttons';
import { useRuleSet } from '../../../3-session/mirror/hooks';
import type { RowProps } from './OrderRow';
import classes from './orders.module.css';
import { isSameUse, usesOf, wordPower, wordUse } from './powers';

export function PowersMenu({ field, unit }: RowProps): ReactNode {
  const { abilities, boons, resources } = useRuleSet().catalogue;
  const entries = [...abilities, ...boons, ...resources];
  const declared = field.orders.find((order) => order.unit === unit.index)?.powers ?? [];
  const isDeclared = (use: PowerUse): boolean => declared.some((each) => isSameUse(each, use));
  const toggle = (use: PowerUse): void => {
    // A power is declared once in a phase, so a new choice replaces the old.
    const others = declared.filter(({ key, phase }) => key !== use.key || (phase ?? use.phase) !== use.phase);
    const powers = isDeclared(use) ? others : [...others, use];
    field.order({ unit: unit.index, powers: powers.length > 0 ? powers : undefined });
  };

  return (
    <Menu width={320} position="left-start">
      <Menu.Target>
        <IconCommand
          icon={IconSparkles}
          label={`Powers of ${unit.name}`}
          color="blue"
          variant={declared.length > 0 ? 'filled' : 'light'}
        />
      </Menu.Target>
      <Menu.Dropdown className={classes.menu}>
        {unit.powers.map((power) => {
          const offered = usesOf(power, unit, field.view, field.state.progress.phase);
          // Whatever has been declared can be called off, even if it could not be declared afresh.
          const others = declared.filter(
            (use) => use.key === power.id && !offered.some((each) => isSameUse(use, each)),
          );
          const uses = [...offered, ...others];
          return (
            <Fragment key={power.name}>
              <Menu.Label>
                <b>{power.name}</b>
                {power.usesLeft !== null && ` · ${power.usesLeft} left`}
                <div className={classes.note}>{findEntry(entries, power.id)?.summary}</div>
              </Menu.Label>
              {uses.length === 0 && <Menu.Item disabled>{power.fault}</Menu.Item>}
              {uses.map((use) => (
                <Menu.Item
                  key={wordUse(use, field.view) + use.ally}
                  aria-label={`${isDeclared(use) ? 'Call off' : 'Use'} ${wordPower(use, field.view)}`}
                  leftSection={<IconCheck size={14} visibility={isDeclared(use) ? 'visible' : 'hidden'} />}
                  onClick={() => toggle(use)}
                >
                  {use.choice ? '' : 'Use '}
                  {wordUse(use, field.view)}
                </Menu.Item>
              ))}
            </Fragment>
          );
        })}
      </Menu.Dropdown>
    </Menu>
  );
}
