import { IconPlus, IconX } from '@tabler/icons-react';
import type { Id } from '@warledger/shared/campaign/ids';
import { isStanding, piecesIn } from '@warledger/shared/scenes/field/pieces';
import type { Mark } from '@warledger/shared/scenes/field/records';
import type { ReactNode } from 'react';
import { Command, IconCommand } from '../../kit/buttons';
import { useWar } from '../../session/hooks';
import classes from '../scenes.module.css';
import { ChoiceField, FieldRow, NumberField, recordChoices, TextField } from './fields';
import { useSceneForm } from './SceneForm';

interface Props {
  path: string;
  title: string;
  /** The words on the button that adds a row. */
  add: string;
  fresh: object | undefined;
  unavailable?: string | false;
  /** A list that must keep this many rows. */
  least?: number;
  /** The fields of the row at this path. */
  children: (row: string) => ReactNode;
}

export function ListField({ path, title, add, fresh, unavailable, least = 0, children }: Props): ReactNode {
  const form = useSceneForm();
  const rows: unknown[] = form.getInputProps(path).value;
  return (
    <fieldset className={classes.fieldset}>
      <legend className="caption">
        {title}
        <Command
          size="compact-xs"
          variant="subtle"
          icon={IconPlus}
          unavailable={unavailable}
          onClick={() => form.insertListItem(path, fresh)}
        >
          {add}
        </Command>
      </legend>
      {rows.map((_, place) => (
        <FieldRow key={place}>
          {children(`${path}.${place}`)}
          {rows.length > least && (
            <IconCommand
              icon={IconX}
              label={`Remove row ${place + 1} of ${title}`}
              mt={21}
              onClick={() => form.removeListItem(path, place)}
            />
          )}
        </FieldRow>
      ))}
    </fieldset>
  );
}

export function ModifiersField({ path, title }: Pick<Props, 'path' | 'title'>): ReactNode {
  return (
    <ListField path={path} title={title} add="Add a modifier" fresh={{ name: '', amount: 0 }}>
      {(row) => (
        <>
          <TextField path={`${row}.name`} label="Reason" />
          <NumberField path={`${row}.amount`} label="Amount" />
        </>
      )}
    </ListField>
  );
}

/** Who and what stands around the square aimed at. A `single` target has no place, since it is hit or not. */
export function MarksField({ scene, single }: { scene: Id<'scene'>; single?: boolean }): ReactNode {
  const marks: Mark[] = useSceneForm().getInputProps('marks').value;
  const isMarked = (id: string): boolean => marks.some(({ piece }) => piece === id);
  const pieces = piecesIn(useWar(), scene).filter((piece) => isStanding(piece) || isMarked(piece.id));
  const unmarked = pieces.filter(({ id }) => !isMarked(id));
  const next = unmarked.find((piece) => !('side' in piece) || piece.side === 'enemies') ?? unmarked[0];
  return (
    <ListField
      path="marks"
      title={single ? 'What takes the damage' : 'In the line of fire'}
      add="Add a target"
      fresh={next && { piece: next.id, right: 0, beyond: 0 }}
      unavailable={
        single && marks.length > 0
          ? 'It strikes one thing'
          : !next && 'Add troops under Morale, or a wall under Siege, and their saves and damage are rolled for you'
      }
    >
      {(row) => (
        <>
          <ChoiceField path={`${row}.piece`} label="Who or what" width={210} choices={recordChoices(pieces)} />
          {!single && <NumberField path={`${row}.right`} label="Squares right" width={104} />}
          {!single && <NumberField path={`${row}.beyond`} label="Squares beyond" width={104} />}
        </>
      )}
    </ListField>
  );
}
