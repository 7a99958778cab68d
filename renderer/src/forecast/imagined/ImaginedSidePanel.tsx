import { Button, Group, Popover, Select, Stack, TextInput } from '@mantine/core';
import { IconChevronDown, IconCopy, IconPencil, IconPlus, IconX } from '@tabler/icons-react';
import { troopsSchema } from '@warledger/shared/army/troops';
import { isUnderArms } from '@warledger/shared/army/unit';
import { MAX_NAME_LENGTH } from '@warledger/shared/campaign/fields';
import type { Id } from '@warledger/shared/campaign/ids';
import type { War } from '@warledger/shared/campaign/war';
import type { CustomRule } from '@warledger/shared/catalogue/records';
import type { ImaginedSide, ImaginedUnit } from '@warledger/shared/counsel/imagined';
import { combatantOf } from '@warledger/shared/engine/begin';
import type { ReactNode } from 'react';
import { BLANK_TROOPS } from '../../army/TroopsForm';
import { ConditionFields, DefenseFields } from '../../battle/ConditionFields';
import { Command, IconCommand } from '../../kit/buttons';
import { Panel } from '../../kit/Panel';
import { useWar } from '../../session/hooks';
import { edgesOf, Force } from '../Force';
import classes from '../forecast.module.css';
import { askForUnit } from './UnitDialog';

interface Props {
  side: ImaginedSide;
  /** "First side", for those who cannot see which panel is which. */
  label: string;
  ink: string;
  custom: CustomRule[];
  onChange: (side: ImaginedSide) => void;
}

export function ImaginedSidePanel({ side, label, ink, custom, onChange }: Props): ReactNode {
  const war = useWar();
  const { units } = side;
  const setUnits = (changed: ImaginedUnit[]): void => onChange({ ...side, units: changed });
  const edit = async (unit: ImaginedUnit, place: number): Promise<void> => {
    const edited = await askForUnit(unit, custom);
    if (edited) setUnits(units.toSpliced(place, 1, edited));
  };

  return (
    <Panel flush band={ink} aria-label={label}>
      <Group gap="xs" px="sm" py={4} wrap="nowrap" className={classes.sideHead}>
        <TextInput
          aria-label="Name of the side"
          variant="unstyled"
          flex={1}
          maxLength={MAX_NAME_LENGTH}
          styles={{ input: { font: '700 17px var(--serif)' } }}
          key={side.name}
          defaultValue={side.name}
          onBlur={({ currentTarget: { value } }) => onChange({ ...side, name: value.trim() || side.name })}
        />
        <Popover position="bottom-end" width={400} shadow="md" trapFocus returnFocus>
          <Popover.Target>
            <Button
              variant="default"
              size="compact-xs"
              maw={170}
              title={edgesOf(side)}
              rightSection={<IconChevronDown size={13} />}
            >
              {edgesOf(side) || 'Conditions'}
            </Button>
          </Popover.Target>
          <Popover.Dropdown p="xs">
            <Stack gap={6}>
              <ConditionFields
                scope="side"
                value={side.conditions}
                onChange={(conditions) => onChange({ ...side, conditions })}
              />
              <DefenseFields value={side.defense} onChange={(defense) => onChange({ ...side, defense })} />
            </Stack>
          </Popover.Dropdown>
        </Popover>
      </Group>
      {units.map((unit, place) => (
        <Force key={place} unit={unit} custom={custom}>
          <IconCommand icon={IconPencil} size={24} label={`Edit ${unit.name}`} onClick={() => edit(unit, place)} />
          <IconCommand
            icon={IconCopy}
            size={24}
            label={`Add another ${unit.name}`}
            onClick={() => setUnits([...units, { ...unit, leader: undefined }])}
          />
          <IconCommand
            icon={IconX}
            size={24}
            label={`Remove ${unit.name}`}
            onClick={() => setUnits(units.toSpliced(place, 1))}
          />
        </Force>
      ))}
      <Group gap="xs" p="xs" wrap="nowrap">
        <Select
          aria-label="Add a unit from the campaign"
          placeholder="Add from the campaign"
          flex={1}
          searchable
          selectFirstOptionOnChange
          limit={60}
          nothingFoundMessage="No such unit or template"
          key={units.length}
          value={null}
          data={borrowable(war)}
          onChange={(id) => id && setUnits([...units, borrow(war, id as Id<'unit'> | Id<'template'>)])}
        />
        <Command icon={IconPlus} onClick={() => edit(BLANK_TROOPS, units.length)}>
          Invent a unit
        </Command>
      </Group>
    </Panel>
  );
}

function borrowable(war: War): { group: string; items: { value: string; label: string }[] }[] {
  const items = (records: readonly { id: string; name: string }[]): { value: string; label: string }[] =>
    records.map(({ id, name }) => ({ value: id, label: name }));
  const units = war.all('unit').filter(isUnderArms);
  return [
    ...[...war.all('polity'), null].map((polity) => ({
      group: polity?.name ?? 'No polity',
      items: items(units.filter((unit) => unit.polity === (polity?.id ?? null))),
    })),
    { group: 'Templates', items: items(war.all('template')) },
  ];
}

function borrow(war: War, id: Id<'unit'> | Id<'template'>): ImaginedUnit {
  const record = war.get<'unit' | 'template'>(id);
  if (!('status' in record)) return troopsSchema.parse(record);
  const { side: _side, ...unit } = combatantOf(war, record, 0);
  return unit;
}
