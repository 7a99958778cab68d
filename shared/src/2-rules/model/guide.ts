import type { Named } from './entry';
import type { HouseRules } from './house-rules';

/** What the reference says of one thing, which need not be an entry of the catalogue. */
export interface Article extends Omit<Named, 'id'> {
  /** A few words under the name: a price, a prerequisite. */
  note?: string;
}

export type Reminder = [label: string, text: string];

export interface HouseRuleOptions<Value> {
  name: string;
  /** The usual one first. */
  options: { value: Value; label: string; meaning: string }[];
}

/** A game's rules that belong to no one catalogue entry, as the Rules screen and the printed pages tell them. */
export interface Guide {
  /** For a GM who is choosing a game. */
  blurb: string;
  /** Where the rules come from, as the Rules screen credits it. */
  source: string;
  chapters(houseRules: HouseRules): Record<'units' | 'battle' | 'aftermath' | 'week', Article[]>;
  /** For the one page that lies on the table. `sizes` stands under the table of sizes. */
  reminders(houseRules: HouseRules): Record<'round' | 'attack' | 'morale', Reminder[]> & { sizes: string };
  /** Each house rule that the game offers. */
  houseRules: { [Key in keyof HouseRules]?: HouseRuleOptions<HouseRules[Key]> };
  /** What a battle's report says of the rules that it was fought under. */
  inForce(houseRules: HouseRules): string;
}
