function policy(connect: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    "worker-src 'self'",
    // Mantine and Recharts style their elements inline.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self' data:",
    `connect-src ${connect}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** A page may load the app's own files and nothing else, and can make no request. */
export const CONTENT_POLICY = policy("'none'");

/** The GM's page in the browser host must also call its host. */
export const CALLING_CONTENT_POLICY = policy("'self'");
