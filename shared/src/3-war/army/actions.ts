import { disbandUnits, restoreUnit } from './disband';
import { editUnit } from './edit';
import { buyResource, giveGear, sellGear, storeGear } from './equipping';
import { mergeUnits } from './merge';
import { cloneUnits, musterUnit } from './muster';
import { addRuling, liftRuling, setUnits } from './orders';
import { reformUnit } from './reform';
import { setReserve } from './reserve';
import { splitUnit } from './split';
import { forgetTactic, forgoTactic, learnTactic } from './tactics';
import { removeTemplate, templatesFromUnits, writeTemplate } from './templates';

export const armyActions = {
  'unit.muster': musterUnit,
  'unit.clone': cloneUnits,
  'unit.edit': editUnit,
  'unit.set': setUnits,
  'unit.addRuling': addRuling,
  'unit.liftRuling': liftRuling,
  'unit.split': splitUnit,
  'unit.merge': mergeUnits,
  'unit.reform': reformUnit,
  'unit.setReserve': setReserve,
  'unit.learnTactic': learnTactic,
  'unit.forgetTactic': forgetTactic,
  'unit.forgoTactic': forgoTactic,
  'unit.disband': disbandUnits,
  'unit.restore': restoreUnit,
  'unit.buy': buyResource,
  'gear.give': giveGear,
  'gear.store': storeGear,
  'gear.sell': sellGear,
  'template.write': writeTemplate,
  'template.fromUnits': templatesFromUnits,
  'template.remove': removeTemplate,
};
