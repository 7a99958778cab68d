import { z } from 'zod';
import { sameName } from '../../1-core/text/names';
import { nameField } from '../../1-core/values/fields';
import { idOf } from '../../1-core/values/ids';
import { action } from '../campaign/action';
import { inWordsOf } from '../campaign/rule-set';
import { passHex } from '../government/land/passing';
import { governmentOf } from '../government/records';
import { requireInWar } from '../polity/standing';
import { holderField, keepPlace, requireFreePlaceName } from '../realm/place-actions';

export const conquestActions = {
  /** A settlement that is handed from one polity to another takes its hex with it, if either is governed. */
  'place.edit': action(
    z.object({ place: idOf('place'), name: nameField.optional(), polity: holderField.optional() }),
    (war, { place: id, ...fields }) => {
      const before = war.get(id);
      if (fields.name && !sameName(fields.name, before.name)) requireFreePlaceName(war, fields.name);
      if (fields.polity && fields.polity !== before.polity) requireInWar(war, fields.polity, 'polity');
      keepPlace(war, id);
      const { name, polity } = war.patch(id, fields);
      if (polity !== before.polity) {
        const news = polity ? `passes to ${war.get(polity).name}` : inWordsOf(war, 'is no longer held by any {polity}');
        war.chronicle('realm', `${name} ${news}.`, [before.polity, polity], 'capture');
      }
      const handedOver = before.polity && polity && polity !== before.polity;
      if (handedOver && (governmentOf(war, before.polity) || governmentOf(war, polity))) passHex(war, before, polity);
      return `Edit ${name}`;
    },
  ),
};
