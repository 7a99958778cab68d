import { Button, Checkbox, Menu, Textarea } from '@mantine/core';
import { IconArrowBackUp, IconArrowDown, IconArrowUp, IconPlus, IconTrash } from '@tabler/icons-react';
import { counted } from '@warledger/shared/1-core/text/format';
import { MAX_NOTE_LENGTH } from '@warledger/shared/1-core/values/fields';
import {
  type Edits,
  type Proof,
  type ProofLine,
  withLineAdded,
  withLinesSwapped,
  withWordsDropped,
} from '@warledger/shared/5-papers/gazette/proof';
import { SECTION_NAMES, SECTIONS, type Section } from '@warledger/shared/5-papers/gazette/records';
import { type ReactNode, useState } from 'react';
import { IconCommand } from '../../2-kit/buttons';
import classes from './gazette.module.css';

interface Props {
  proof: Proof;
  edits: Edits;
  onEdit: (edits: Edits) => void;
}

/** A draft's lines under their headings, to tick, reword, move and add to. */
export function Lines(props: Props): ReactNode {
  const { edits, onEdit } = props;
  return (
    <>
      <Menu returnFocus={false}>
        <Menu.Target>
          <Button variant="default" leftSection={<IconPlus size={15} />} className={classes.add}>
            Add a line under…
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {SECTIONS.map((section) => (
            <Menu.Item key={section} onClick={() => onEdit(withLineAdded(edits, { section, text: '' }))}>
              {SECTION_NAMES[section]}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      {SECTIONS.map((section) => (
        <Column key={section} section={section} {...props} />
      ))}
    </>
  );
}

function Column({ section, ...props }: Props & { section: Section }): ReactNode {
  const { proof, edits } = props;
  const [isWhole, setWhole] = useState(false);
  const all = proof.lines.filter((line) => line.section === section);
  // A line that the GM has touched stays where it is, under the mouse.
  const shown = all.filter(
    ({ key, ticked, origin }) => isWhole || ticked || origin !== 'drafted' || edits.ticks?.[key] === false,
  );
  if (all.length === 0) return null;
  return (
    <section aria-label={SECTION_NAMES[section]}>
      <h3 className="caption">{SECTION_NAMES[section]}</h3>
      {shown.map((line, place) => (
        <Row key={line.key} line={line} above={shown[place - 1]} below={shown[place + 1]} {...props} />
      ))}
      {shown.length < all.length && (
        <Button variant="subtle" color="gray" size="compact-xs" ml={20} onClick={() => setWhole(true)}>
          Show {counted(all.length - shown.length, 'line')} left out
        </Button>
      )}
    </section>
  );
}

interface RowProps extends Props {
  line: ProofLine;
  above?: ProofLine;
  below?: ProofLine;
}

function Row({ line, above, below, proof, edits, onEdit }: RowProps): ReactNode {
  const { key, section, text, ticked, origin } = line;
  const ticking = (tick: boolean): Edits => ({ ticks: { ...edits.ticks, [key]: tick } });
  const swapWith = (other?: ProofLine): void => other && onEdit(withLinesSwapped(edits, proof, key, other.key));
  const without = withWordsDropped(edits, key);
  return (
    <div className={classes.line} data-ticked={ticked || undefined}>
      <Checkbox
        mt={7}
        aria-label={`Print: ${text}`}
        checked={ticked}
        onChange={({ currentTarget }) =>
          onEdit(origin === 'stale' ? withLineAdded(without, { section, text }) : ticking(currentTarget.checked))
        }
      />
      <Textarea
        autosize
        aria-label={origin === 'added' ? 'Your line' : 'Wording'}
        autoFocus={origin === 'added' && text === ''}
        maxLength={MAX_NOTE_LENGTH}
        value={text}
        inputWrapperOrder={['input', 'description']}
        description={
          origin === 'stale' && 'The news that you reworded has changed. Tick this to print it all the same.'
        }
        onChange={({ currentTarget: { value } }) =>
          onEdit({ ...ticking(true), written: { ...edits.written, [key]: { section, text: value } } })
        }
      />
      <div>
        <IconCommand
          icon={IconArrowUp}
          size="sm"
          label="Move up"
          unavailable={!above && 'It is the first'}
          onClick={() => swapWith(above)}
        />
        <IconCommand
          icon={IconArrowDown}
          size="sm"
          label="Move down"
          unavailable={!below && 'It is the last'}
          onClick={() => swapWith(below)}
        />
        {origin !== 'drafted' && (
          <IconCommand
            size="sm"
            icon={origin === 'reworded' ? IconArrowBackUp : IconTrash}
            label={origin === 'reworded' ? 'Go back to the drafted words' : 'Delete the line'}
            onClick={() => onEdit(without)}
          />
        )}
      </div>
    </div>
  );
}
