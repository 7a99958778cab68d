import { Button, Group, Popover, Select, Stack } from '@mantine/core';
import { IconChevronDown, IconCopy, IconPencil, IconPlus, IconX } from '@tabler/icons-react';
import { nameField } from '@warledger/shared/1-core/values/fields';
import type { Id } from '@warledger/shared/1-core/values/ids';
import type { Imagined, ImaginedSide, ImaginedUnit } from '@warledger/shared/2-rules/counsel/imagined';
import type { SideIndex } from '@warledger/shared/2-rules/engine/state';
import { bySide } from '@warledger/shared/3-war/battle/naming';
import { battleUnitOf } from '@warledger/shared/3-war/battle/state';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { labelOf } from '@warledger/shared/3-war/forces/labels';
import { isUnderArms } from '@warledger/shared/3-war/forces/unit';
import { politiesOf } from '@warledger/shared/3-war/polity/standing';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../../2-kit/buttons';
import { Panel } from '../../../2-kit/Panel';
import { SettledInput } from '../../../2-kit/SettledInput';
import { useWar } from '../../../3-session/mirror/hooks';
import { ruleSetInPlay, say } from '../../../3-session/mirror/words';
import { patternGroups } from '../../../4-parts/army/patterns';
import { ConditionFields, DefenseFields } from '../../../4-parts/battle/ConditionFields';
import classes from '../forecast-screen.module.css';
import { edgesOf, SideForces } from '../SideForces';
import { changeImagined } from './store';
import { askForUnit } from './UnitDialog';

const LABELS = ['First side', 'Second side'];

interface Props {
  imagined: Imagined;
  index: SideIndex;
  ink: string;
}

export function ImaginedSidePanel({ imagined, index, ink }: Props): ReactNode {
  const war = useWar();
  const { custom, sides } = imagined;
  const side = sides[index];
  const change = (changed: (latest: ImaginedSide) => Partial<ImaginedSide>): void =>
    changeImagined((latest) => ({
      ...latest,
      sides: bySide((each) => ({ ...latest.sides[each], ...(each === index && changed(latest.sides[each])) })),
    }));
  const add = (unit: ImaginedUnit | undefined): void => unit && change(({ units }) => ({ units: [...units, unit] }));
  const replace = ({ key }: ImaginedUnit, by: ImaginedUnit[]): void =>
    change(({ units }) => ({ units: units.flatMap((each) => (each.key === key ? by : each)) }));
  const edit = async (unit: ImaginedUnit): Promise<void> => {
    const edited = await askForUnit(unit, custom);
    if (edited) replace(unit, [edited]);
  };
  const commands = (unit: ImaginedUnit, label: string): ReactNode => (
    <>
      <IconCommand icon={IconPencil} size={24} label={`Edit ${label}`} onClick={() => edit(unit)} />
      <IconCommand
        icon={IconCopy}
        size={24}
        label={`Add another ${label}`}
        onClick={() => add({ ...unit, key: undefined, ref: undefined, leader: undefined })}
      />
      <IconCommand icon={IconX} size={24} label={`Remove ${label}`} onClick={() => replace(unit, [])} />
    </>
  );

  return (
    <Panel flush band={ink} aria-label={LABELS[index]}>
      <Group gap="xs" px="sm" py={4} wrap="nowrap" className={classes.sideHead}>
        <SettledInput
          aria-label="Name of the side"
          variant="unstyled"
          flex={1}
          styles={{ input: { font: '700 17px var(--serif)' } }}
          schema={nameField}
          value={side.name}
          onSettle={(name) => change(() => ({ name }))}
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
                onChange={(conditions) => change(() => ({ conditions }))}
              />
              <DefenseFields value={side.defense} onChange={(defense) => change(() => ({ defense }))} />
            </Stack>
          </Popover.Dropdown>
        </Popover>
      </Group>
      <SideForces side={side.name} units={side.units} custom={custom} commands={commands} />
      <Group gap="xs" p="xs" wrap="nowrap">
        <Select
          aria-label={say('Add {a unit} from the campaign')}
          placeholder="Add from the campaign"
          flex={1}
          searchable
          selectFirstOptionOnChange
          limit={60}
          nothingFoundMessage={say('No such {unit} or template')}
          key={side.units.length}
          value={null}
          data={borrowable(war, imagined)}
          onChange={(choice) => choice && add(borrow(war, choice))}
        />
        <Command icon={IconPlus} onClick={async () => add(await askForUnit(ruleSetInPlay().troops.blank, custom))}>
          {say('Invent {a unit}')}
        </Command>
      </Group>
    </Panel>
  );
}

function borrowable(war: War, { sides }: Imagined): { group: string; items: { value: string; label: string }[] }[] {
  const borrowed = new Set(sides.flatMap(({ units }) => units.map(({ ref }) => ref)));
  const units = war.all('unit').filter((unit) => isUnderArms(unit) && !borrowed.has(unit.id));
  return [
    ...[...politiesOf(war), null].map((polity) => ({
      group: polity?.name ?? say('No {polity}'),
      items: units
        .filter((unit) => unit.polity === (polity?.id ?? null))
        .map((unit) => ({ value: unit.id, label: labelOf(war, unit) })),
    })),
    ...patternGroups(war),
  ];
}

function borrow(war: War, choice: string): ImaginedUnit {
  const pattern = patternGroups(war)
    .flatMap(({ items }) => items)
    .find(({ value }) => value === choice);
  if (pattern) return pattern.troops;
  const { side: _side, ...unit } = battleUnitOf(war, war.get(choice as Id<'unit'>), 0);
  return unit;
}
