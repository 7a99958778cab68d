import { CONTENT_POLICY } from '@warledger/shared/6-app/host/content-policy';
import type { CustomScheme } from 'electron';
import { readPage } from '../browser/pages';
import { isOurs, SCHEME } from './addresses';

/** Unless it is both standard and secure, a page has no IndexedDB and no clipboard. */
export const APP_SCHEME: CustomScheme = {
  scheme: SCHEME,
  privileges: { standard: true, secure: true, codeCache: true },
};

/** Answers app:// with the built screens in `folder`, and with nothing else on the disk. */
export async function answerPage(folder: string, address: string): Promise<Response> {
  const page = isOurs(address) ? await readPage(folder, new URL(address).pathname) : null;
  if (!page) return new Response(null, { status: 404 });
  return new Response(new Uint8Array(page.body), {
    headers: {
      'Content-Type': page.type,
      'Content-Security-Policy': CONTENT_POLICY,
      'X-Content-Type-Options': 'nosniff',
    },
  });
}
