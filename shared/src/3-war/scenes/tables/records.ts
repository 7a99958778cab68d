import { idOf } from '../../../1-core/values/ids';
import { modifierSchema } from '../creatures';
/** A situation that the GM can tick on any creature's morale checks. */
export const moraleModifierSchema = modifierSchema.extend({ id: idOf('moraleModifier') });
