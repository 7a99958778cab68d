import { IconEye, IconSpy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { DataColumn } from '../../2-kit/DataTable';
import { Name } from '../../2-kit/Name';
import { Said } from '../../3-session/mirror/words';
import shared from '../../4-parts/army/army.module.css';
import { Conditions } from '../../4-parts/army/Conditions';
import type { RosterRow } from '../../4-parts/army/roster-view';
import { CommanderLink, UnitLink } from '../../4-parts/tags/links';
import { PolityTag } from '../../4-parts/tags/PolityTag';
import { figureColumns, sizeColumn } from '../../4-parts/units/figure-columns';
import { HP_COLUMN } from '../../4-parts/units/UnitsPreview';
import classes from './army-screen.module.css';

const NAME: DataColumn<RosterRow> = {
  key: 'name',
  title: <Said text="{Unit}" />,
  sortBy: ({ label }) => label,
  cell: nameCell,
};
const SIZE = sizeColumn<RosterRow>(({ unit }) => unit.size);
const STATE: DataColumn<RosterRow> = {
  key: 'state',
  title: 'State',
  width: 104,
  sortBy: ({ conditions }) => conditions[0]?.name ?? '',
  cell: ({ conditions }) => <Conditions conditions={conditions} />,
};

export const WIDE_COLUMNS: DataColumn<RosterRow>[] = [
  NAME,
  SIZE,
  ...figureColumns<RosterRow>('rating'),
  HP_COLUMN,
  ...figureColumns<RosterRow>('ac', 'om', 'morale', 'speed', 'consumption'),
  { key: 'commander', title: 'Commander', width: '12%', sortBy: (row) => row.commander, cell: commanderCell },
  { key: 'where', title: 'Where', width: '10%', sortBy: (row) => row.where, cell: whereCell },
  STATE,
];

export const NARROW_COLUMNS: DataColumn<RosterRow>[] = [
  {
    ...NAME,
    cell: (row) => (
      <>
        {nameCell(row)}
        <div className={shared.beneath}>
          {commanderCell(row)}
          {row.commander && row.where && '·'}
          {whereCell(row)}
        </div>
      </>
    ),
  },
  SIZE,
  HP_COLUMN,
  ...figureColumns<RosterRow>('ac', 'om', 'morale', 'consumption'),
  STATE,
];

function nameCell({ unit }: RosterRow): ReactNode {
  return (
    <div className={classes.unitName}>
      <PolityTag id={unit.polity}>
        <UnitLink unit={unit} />
      </PolityTag>
      {unit.revealed === 'seen' && <IconEye size={14} role="img" title="Seen by the players" />}
      {unit.revealed === 'scouted' && <IconSpy size={14} role="img" title="Scouted by the players" />}
    </div>
  );
}

function commanderCell({ unit, commander }: RosterRow): ReactNode {
  return unit.commander && <CommanderLink commander={{ id: unit.commander, name: commander }} />;
}

function whereCell({ where, goal }: RosterRow): ReactNode {
  return where && <Name>{goal ? `→ ${goal}` : where}</Name>;
}
