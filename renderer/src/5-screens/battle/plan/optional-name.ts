import { MAX_NAME_LENGTH } from '@warledger/shared/1-core/values/fields';
import { z } from 'zod';

/** A name that the GM may clear, to have the automatic one back. */
export const optionalName = z.string().trim().max(MAX_NAME_LENGTH, `Keep it to ${MAX_NAME_LENGTH} characters`);
