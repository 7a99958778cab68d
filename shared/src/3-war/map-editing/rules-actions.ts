import { deepEqual } from 'fast-equals';
import { action } from '../campaign/action';
import { MAP_RULES, mapFiguresSchema } from '../map/map-rules';
import { followMap } from '../marches/follow-map';
import { alterMap } from './consequences';

export const mapRulesActions = {
  /** A campaign whose figures are all at their defaults stores none. */
  'map.setRules': action(mapFiguresSchema.partial(), (war, changed) => {
    const { id, ...figures } = war.all('mapRules')[0] ?? { id: war.newId('mapRules'), ...MAP_RULES };
    const rules = { ...figures, ...changed };
    const areUsual = deepEqual(rules, MAP_RULES);
    return alterMap(war, `${areUsual ? 'Restore' : 'Change'} the figures of maps and sieges`, () => {
      if (!areUsual) war.put({ id, ...rules });
      else if (war.find(id)) war.remove(id);
      return followMap(war);
    });
  }),
};
