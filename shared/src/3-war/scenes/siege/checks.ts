import type { Term } from '../../../1-core/figures/figure';
import { counted } from '../../../1-core/text/format';
import { fearTerms } from '../auras/gains';
import { type Check, nonZeroFigure, skillCheck } from '../d20';
import type { Play } from '../play';
import { handsOf, trackedCrew } from './crew';
import type { SiegeEngine } from './records';

const AID_DC = 10;
const CHIEF_DC = 15;
const STRENGTH_DC = 10;
const CRAFT_DC = 20;

/** The checks of one job, remembered so that a bad slip among them can be found. */
export class CrewChecks {
  readonly made: Check[] = [];

  constructor(
    private readonly play: Play,
    private readonly engine: SiegeEngine,
  ) {}

  /** The hands' help with the chief's check, or with a ballista's shot. */
  aidChief(job: string, aiders: number): Term {
    const profession = { label: 'Profession (siege engineer)', amount: this.engine.crew.handsProfession };
    return this.aid(job, Array<Term[]>(aiders).fill([profession, this.masterwork]));
  }

  chief(job: string, aiders: number): Check {
    const aid = this.aidChief(job, aiders);
    const profession = { label: 'Profession (siege engineer)', amount: this.engine.crew.profession };
    return this.check(`${job} check`, CHIEF_DC, [profession, this.masterwork, aid]);
  }

  /** The strongest hauls, and the next strongest help. */
  strength(): Check {
    const { crew } = this.engine;
    const [hauler = [], ...rest] = handsOf(crew).map(({ strength }) => [{ label: 'Strength', amount: strength }]);
    const aid = this.aid('Strength', rest.slice(0, crew.aidStrength));
    return this.check('Strength check', STRENGTH_DC, [...hauler, aid]);
  }

  craft(): Check {
    return this.check('Craft check to mend it', CRAFT_DC, [{ label: 'Craft', amount: this.engine.crew.craft }]);
  }

  private get masterwork(): Term {
    return { label: 'Masterwork engine', amount: Number(this.engine.masterwork || this.engine.enhancement > 0) };
  }

  private aid(job: string, aiders: Term[][]): Term {
    const helped = aiders.filter((terms, place) => this.check(`${job} aid ${place + 1}`, AID_DC, terms).passed).length;
    return { label: `Aid from ${counted(helped, 'hand')}`, amount: 2 * helped };
  }

  private check(what: string, dc: number, terms: Term[]): Check {
    const { war } = this.play;
    const label = `${this.engine.name}: ${what}`;
    const check = skillCheck(war.dice, label, nonZeroFigure(...terms, ...fearTerms(trackedCrew(war, this.engine))), dc);
    this.play.tell(check, `${label} ${check.passed ? 'passed' : 'failed'}.`);
    this.made.push(check);
    return check;
  }
}

export function isBadSlip({ shortBy }: Check): boolean {
  return shortBy >= 5;
}
