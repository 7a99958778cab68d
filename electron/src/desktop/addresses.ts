export const SCHEME = 'app';
const ROOT = `${SCHEME}://warledger/`;

export const MAIN_PAGE = `${ROOT}index.html`;
export const TABLE_PAGE = `${ROOT}table.html`;

export function isOurs(address: string): boolean {
  return address.startsWith(ROOT);
}

/** Whether the address is that page, on any of its routes. */
export function isPage(address: string, page: string): boolean {
  return address.split('#')[0] === page;
}
