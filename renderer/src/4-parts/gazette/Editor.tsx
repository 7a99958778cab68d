import { Checkbox, Text, Textarea, TextInput } from '@mantine/core';
import { percent } from '@warledger/shared/1-core/text/format';
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH } from '@warledger/shared/1-core/values/fields';
import type { Id } from '@warledger/shared/1-core/values/ids';
import { keepMap } from '@warledger/shared/5-papers/gazette/kept-map';
import { datesCovered, fullnessOf, gazettePrintout, mapBlockOf } from '@warledger/shared/5-papers/gazette/layout';
import { newsOf } from '@warledger/shared/5-papers/gazette/news';
import { type Edits, gazetteInputOf, proofOf } from '@warledger/shared/5-papers/gazette/proof';
import { type Item, MAX_HEADLINE_LENGTH, nextNumber } from '@warledger/shared/5-papers/gazette/records';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { Command } from '../../2-kit/buttons';
import { DialogButtons } from '../../2-kit/DialogButtons';
import { Indexing } from '../../3-session/index/Indexing';
import { useFetched } from '../../3-session/index/use-fetched';
import { act } from '../../3-session/mirror/act';
import { useWar } from '../../3-session/mirror/hooks';
import { keepUnsent, useUnsent } from '../../3-session/mirror/unsent';
import { drawMap } from '../print/map-pictures';
import { PaperPreview } from '../print/PaperPreview';
import { holdBriefing } from './briefed';
import classes from './gazette.module.css';
import { Lines } from './Lines';
import { readHistory } from './read-history';

interface Props {
  onEnded: (gazette: Id<'gazette'>) => void;
}

export function Editor({ onEnded }: Props): ReactNode {
  const war = useWar();
  const { value: news, fault } = useFetched(useCallback(async () => newsOf(war, await readHistory(war)), [war]));
  if (news) return <Draft news={news} onEnded={onEnded} />;
  return (
    <>
      <div className={classes.editor}>{!fault && <Indexing />}</div>
      <DialogButtons cancel="Close" fault={fault} />
    </>
  );
}

function Draft({ news, onEnded }: Props & { news: Item[] }): ReactNode {
  const war = useWar();
  // The edits outlast the evening's end, so that undoing it brings the draft back as it was.
  const key = `gazette ${nextNumber(war)}:`;
  const edits = useUnsent<Edits>(key) ?? {};
  const edit = (fields: Edits): void => keepUnsent(key, { ...edits, ...fields });
  const [fault, setFault] = useState<string>();
  const kept = useMemo(() => keepMap(war), [war]);
  const map = useFetched(useCallback(() => kept && drawMap(mapBlockOf(kept), 'broadsheet'), [kept]));

  const proof = proofOf(war, news, kept !== undefined, edits);
  const ending = gazetteInputOf(proof);
  const gazette = { ...ending, campaign: war.settings.name, dates: datesCovered(war) };
  const fullness = fullnessOf(ending.lines, ending.withMap);
  const end = async (): Promise<void> => {
    const done = await act('evening.end', ending, { onFailure: ({ message }) => setFault(message) });
    if (!done) return;
    holdBriefing();
    onEnded(done.value);
  };

  return (
    <>
      <div className={classes.editor}>
        <div className={classes.copy}>
          <TextInput
            label="Headline"
            maxLength={MAX_HEADLINE_LENGTH}
            value={proof.headline}
            onChange={(event) => edit({ headline: event.currentTarget.value })}
          />
          <Lines proof={proof} edits={edits} onEdit={edit} />
          {kept && (
            <Checkbox
              label="Print the players’ map"
              checked={proof.withMap}
              onChange={(event) => edit({ withMap: event.currentTarget.checked })}
            />
          )}
          <TextInput
            label="The gazette’s name"
            maxLength={MAX_NAME_LENGTH}
            value={proof.name}
            onChange={(event) => edit({ name: event.currentTarget.value })}
          />
          <Textarea
            label="Note to yourself"
            description="It is not printed. You will see it at the next start."
            autosize
            maxLength={MAX_NOTE_LENGTH}
            value={proof.memo}
            onChange={(event) => edit({ memo: event.currentTarget.value })}
          />
        </div>
        <PaperPreview printout={gazettePrintout(gazette, proof.withMap ? map.value : undefined)} />
      </div>
      <DialogButtons cancel="Finish later" fault={fault ?? map.fault}>
        <Text size="sm" role="status" className={classes.fullness} c={fullness > 1 ? 'var(--warn)' : 'dimmed'}>
          {fullness > 1
            ? 'This may run past two pages. Untick a line to make room.'
            : `It fills about ${percent(fullness)} of two pages.`}
        </Text>
        <Command variant="filled" unavailable={!proof.name.trim() && 'Give the gazette a name'} onClick={end}>
          End the evening and print…
        </Command>
      </DialogButtons>
    </>
  );
}
