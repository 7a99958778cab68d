import { host } from './host';
import { receive } from './saving';

/** Prints the page as its print styles lay it out. */
export async function printPage(): Promise<void> {
  await document.fonts.ready;
  window.print();
}

/** Saves the page as it would print. A browser does that in its print dialog, and names the file after the title. */
export async function savePdf(name: string): Promise<boolean> {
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
