import type { Paper } from '@warledger/shared/6-app/host/contract';
import { host } from '../../1-base/host/host';
import { showFailure } from '../../2-kit/notices';
import { mayHandOut } from '../mirror/following';
import { receive } from './saving';

/** Prints the page as its print styles lay it out. A browser takes the paper from them; the system's dialog is told. */
export async function printPage(paper: Paper, landscape: boolean): Promise<void> {
  if (!(await mayHandOut())) return;
  await document.fonts.ready;
  if (host.kind === 'browser') return window.print();
  const result = await host.call('page.print', { paper, landscape });
  if (!result.ok) showFailure(result.failure.message, 'Not printed');
}

/** Saves the page as it would print. A browser does that in its print dialog, and names the file after the title. */
export async function savePdf(name: string): Promise<boolean> {
  if (!(await mayHandOut())) return false;
  const { title } = document;
  document.title = name;
  try {
    await document.fonts.ready;
    if (host.kind === 'desktop') return await receive(host.call('file.savePdf', { fileName: `${name}.pdf` }));
    window.print();
    return true;
  } finally {
    document.title = title;
  }
}
