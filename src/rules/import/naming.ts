import { type Text, verbatim } from '#rules/core/language.ts';
import { FOOTBALL, type GameType, isOutright, traitsOf } from '#rules/sport/game-types.ts';
import { findClub } from './clubs.ts';
import { findCompetition, isKnockoutCup, type KnownCompetition, otherMatches, splitSeason } from './competitions.ts';
import { findCountry } from './countries.ts';
import { fullKey, type KnownTeam, nameKey } from './name-key.ts';

export interface Named {
  /** The same whichever source names it. Each sport has its own teams and competitions. */
  readonly key: string;
  readonly name: Text;
}

export interface NamedCompetition extends Named {
  readonly gameType: GameType;
  readonly known: KnownCompetition | undefined;
  readonly isKnockout: boolean;
  /** From the title, if it has one. */
  readonly season: string;
}

/** Countries play every sport. Clubs are known in football only. */
export const findTeam = (gameType: GameType, spelling: string): KnownTeam | undefined =>
  (traitsOf(gameType).hasKnownTeams ? findClub(spelling) : undefined) ?? findCountry(spelling);

export function teamNamed(gameType: GameType, spelling: string): Named {
  const known = findTeam(gameType, spelling);
  return { key: `${gameType}:${known?.key ?? nameKey(spelling)}`, name: known?.name ?? verbatim(spelling) };
}

/** Every name by which people may look for a stored team, simulated ones included. None, if Chouma does not know it. */
export function spellingsOf(teamKey: string): readonly string[] {
  const [, kind = '', key = ''] = /^(\w+):(.*)$/.exec(teamKey) ?? [];
  return findTeam(kind === 'simulated' ? FOOTBALL : (kind as GameType), key)?.spellings ?? [];
}

export function competitionNamed(gameType: GameType, title: string): NamedCompetition {
  const { competition, season } = splitSeason(title);
  const known = isOutright(gameType) || traitsOf(gameType).hasKnownTeams ? findCompetition(competition) : undefined;
  const name = known?.name ?? (competition === '' ? otherMatches : verbatim(competition));
  return {
    key: `${gameType}:${known?.key ?? fullKey(name['zh-CN'])}`,
    name,
    gameType,
    known,
    isKnockout: isKnockoutCup(competition),
    season,
  };
}
