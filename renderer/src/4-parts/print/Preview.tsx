import './pages.css';
import { Input, SegmentedControl, Stack } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { IconCheck, IconFileOff, IconFileTypePdf, IconMarkdown, IconPrinter } from '@tabler/icons-react';
import type { War } from '@warledger/shared/3-war/campaign/war';
import { toMarkdown } from '@warledger/shared/5-papers/reports/markdown';
import {
  type Audience,
  type Printout,
  printoutFileName,
  runningTitleOf,
} from '@warledger/shared/5-papers/reports/printout';
import type { Paper } from '@warledger/shared/6-app/host/contract';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { Command } from '../../2-kit/buttons';
import { Empty } from '../../2-kit/Empty';
import { printPage, savePdf } from '../../3-session/delivery/printing';
import { Indexing } from '../../3-session/index/Indexing';
import { useFetched } from '../../3-session/index/use-fetched';
import { mayHandOut } from '../../3-session/mirror/following';
import { useWar } from '../../3-session/mirror/hooks';
import { usePreferences } from '../../3-session/mirror/preferences';
import { withMapsDrawn } from './map-pictures';
import { PaperPreview, usePaper } from './PaperPreview';
import { PrintoutView } from './PrintoutView';
import classes from './preview.module.css';
import { useInPieces } from './use-in-pieces';

export type Compose = (war: War, audience: Audience) => Printout | Promise<Printout>;

interface Props {
  /** It must keep its identity until what it composes changes. */
  compose: Compose;
  /** It holds no secrets, and so has one version. */
  open?: boolean;
  /** The version that it opens on. */
  first?: Audience;
  /** The choices that are particular to this document. */
  children?: ReactNode;
}

const RUNNING_TITLE_LENGTH = 110;

const VERSIONS = [
  { value: 'gm', label: 'GM' },
  { value: 'players', label: 'Players' },
] as const;

/** A document as it will print, with its choices and the ways to send it out. */
export function Preview({ compose, open, first = 'gm', children }: Props): ReactNode {
  const war = useWar();
  const [audience, setAudience] = useState<Audience>(open ? 'players' : first);
  const paper = usePaper();
  const { value: printout, fault } = useFetched(
    useCallback(async () => withMapsDrawn(await compose(war, audience)), [compose, war, audience]),
  );
  const landscape = printout?.page === 'landscape';
  const clipboard = useClipboard();
  const { drawn, whole } = useInPieces(printout?.blocks);
  const shown = printout && { ...printout, blocks: drawn };
  const unavailable = !(printout && whole) && (fault ?? 'The pages are being composed');

  return (
    <div className={classes.preview}>
      <div className={classes.choices}>
        {children}
        <Input.Wrapper
          label="Version"
          hidden={open}
          labelElement="div"
          description={audience === 'gm' ? 'Everything, secrets included.' : 'Only what you have revealed.'}
        >
          <SegmentedControl
            fullWidth
            mb={4}
            aria-label="Version"
            data={[...VERSIONS]}
            value={audience}
            onChange={setAudience}
          />
        </Input.Wrapper>
        <Input.Wrapper label="Paper" labelElement="div">
          <SegmentedControl<Paper>
            fullWidth
            aria-label="Paper"
            data={['A4', 'Letter']}
            value={paper}
            onChange={(chosen) => usePreferences.setState({ paper: chosen })}
          />
        </Input.Wrapper>
        <Stack gap={6} mt="auto">
          <Command
            variant="filled"
            icon={IconPrinter}
            unavailable={unavailable}
            onClick={() => printPage(paper, landscape)}
          >
            Print
          </Command>
          <Command
            icon={IconFileTypePdf}
            unavailable={unavailable}
            onClick={() => printout && savePdf(printoutFileName(printout))}
          >
            Save as PDF
          </Command>
          <Command
            icon={clipboard.copied ? IconCheck : IconMarkdown}
            unavailable={unavailable}
            onClick={async () => printout && (await mayHandOut()) && clipboard.copy(toMarkdown(printout))}
          >
            {clipboard.copied ? 'Copied' : 'Copy as Markdown'}
          </Command>
          {clipboard.error && <Input.Error role="alert">Not copied: {clipboard.error.message}</Input.Error>}
        </Stack>
      </div>
      <PaperPreview printout={shown}>
        {fault ? (
          <Empty icon={IconFileOff} title="There is nothing to print">
            {fault}.
          </Empty>
        ) : (
          <Indexing />
        )}
      </PaperPreview>
      <ToPrint printout={printout} paper={paper}>
        <div hidden={!whole}>{shown && <PrintoutView printout={shown} />}</div>
      </ToPrint>
    </div>
  );
}

/** The copy that a printer sees in place of the app. It is there even when empty, so the app is never printed instead. */
function ToPrint({ printout, paper, children }: { printout?: Printout; paper: Paper; children: ReactNode }): ReactNode {
  const running = printout ? [...runningTitleOf(printout)] : [];
  const text = running.slice(0, RUNNING_TITLE_LENGTH).join('') + (running.length > RUNNING_TITLE_LENGTH ? '…' : '');
  useEffect(() => {
    document.documentElement.style.setProperty('--running-title', `"${CSS.escape(text)}"`);
    return () => void document.documentElement.style.removeProperty('--running-title');
  }, [text]);
  return createPortal(
    <div data-to-print={paper} data-landscape={printout?.page === 'landscape' || undefined}>
      {children}
    </div>,
    document.body,
  );
}
