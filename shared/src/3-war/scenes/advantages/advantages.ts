/** Each field of Knowledge, and when it bears on a battle. */
export const KNOWLEDGE_FIELDS: readonly { name: string; summary: string }[] = [
  { name: 'Arcana', summary: 'The enemy leans on magic, or follows a mighty caster.' },
  { name: 'Architecture and Engineering', summary: 'A fortress or a great building is attacked or held.' },
  { name: 'Dungeoneering', summary: 'The fight is below ground.' },
  { name: 'Geography', summary: 'A marsh, a hill or the like shapes the field.' },
  { name: 'History', summary: 'Famous battles were fought here before.' },
  { name: 'Local', summary: 'The enemy comes from these parts.' },
  { name: 'Nature', summary: 'The weather is strange or severe.' },
  { name: 'Nobility and Royalty', summary: 'Someone of noble or royal blood leads the enemy.' },
  { name: 'Religion', summary: 'A priest or a zealot leads the enemy.' },
  { name: 'The Planes', summary: 'The fight is on another plane.' },
];

export const COMMUNING_SPELLS = ['Commune', 'Commune with nature', 'Contact other plane'] as const;
export const LORE_SPELLS = ['Legend lore', 'Vision'] as const;
export const LORE_FIELDS = ['Geography', 'History'] as const;
export const SCOUTING_WAYS = ['Spies or scouts', 'Scrying spells', 'Gather Information'] as const;
