import { LRUCache } from 'lru-cache';
import type { ReplyOf } from '#contract/calls.ts';
import { sportSettings } from '#contract/sport/settings.ts';
import { range, unique } from '#rules/core/collections.ts';
import { type Language, languages, type Text } from '#rules/core/language.ts';
import { parseStored } from '#rules/core/text.ts';
import { findCompetition } from '#rules/import/competitions.ts';
import { fullKey } from '#rules/import/name-key.ts';
import { findTeam, spellingsOf } from '#rules/import/naming.ts';
import { FOOTBALL, OUTRIGHT } from '#rules/sport/game-types.ts';
import type { Outright } from '#rules/sport/outright.ts';
import type { Platform } from '#server/platform/platform.ts';
import { viewGame } from './game-view.ts';
import type { MatchCache } from './match-cache.ts';

const MAX_FOUND = 200;
const MAX_WORDS = 16;
const MAX_NAMES_KEPT = 50_000;

/** What people write between two sides. */
const SEPARATOR = /\s+(?:vs?\.?|and)\s+|(?<=\p{sc=Han})vs?\.?(?=[\s\p{sc=Han}])|[\s,，、&@–—-]|对阵|對陣|对|對/iu;
/** Chinese needs nothing between them, and a name has two characters or more. */
const UNMARKED_GAP = /(?<=\p{sc=Han}{2})(?=\p{sc=Han}{2})/u;

interface Named {
  readonly id: number;
  readonly key: string;
  readonly name: string;
}

const inEveryLanguage = (name: Text): string[] => languages.map((language) => name[language]);

/** `Trinidad and Tobago` is also typed with `&`, and `St Lucia` in full. */
const keysOf = (name: string): string[] =>
  [name, name.replace(/ and /gi, ' ')].flatMap((each) => [each, each.replace(/\bSt\b/g, 'Saint')]).map(fullKey);

const foldedNames = new LRUCache<string, string>({ max: MAX_NAMES_KEPT });

/** A look-up of the ids whose names, in any language or spelling, hold a text. */
function finder(rows: readonly Named[], otherNames: (key: string) => readonly string[]): (text: string) => number[] {
  const all = rows.map(({ id, key, name }) => {
    const names =
      foldedNames.get(key + name) ??
      unique([...inEveryLanguage(parseStored(name)), ...otherNames(key)].flatMap(keysOf)).join('\n');
    foldedNames.set(key + name, names);
    return { id, names };
  });
  return (text) => all.flatMap(({ id, names }) => (names.includes(text) ? [id] : []));
}

/** A name that an import would know is found too, such as `Arsenal FC`. */
function teamFinder(rows: readonly Named[]): (words: readonly string[]) => number[] {
  const holding = finder(rows, spellingsOf);
  return (words) => {
    const known = findTeam(FOOTBALL, words.join(' '));
    return unique([words.join(''), ...(known ? [fullKey(known.name.en)] : [])].flatMap(holding));
  };
}

const competitionSpellings = (key: string): readonly string[] =>
  findCompetition(key.slice(key.indexOf(':') + 1))?.spellings ?? [];

async function findOutrights({ db }: Platform, text: string): Promise<number[]> {
  const rows = await db.query
    .selectFrom('matches')
    .select(['id', 'outright'])
    .where('status', '=', 'scheduled')
    .where('gameType', '=', OUTRIGHT)
    .execute();
  return rows.flatMap(({ id, outright }) => {
    const { title, runners } = parseStored<Outright>(outright ?? '');
    return [title, ...runners]
      .flatMap(inEveryLanguage)
      .flatMap(keysOf)
      .some((key) => key.includes(text))
      ? [id]
      : [];
  });
}

/** Matches without a result, by a team's or a competition's name, or by both sides in either order. Real ones first. */
export async function searchGames(
  platform: Platform,
  matchCache: MatchCache,
  typed: string,
  language: Language,
): Promise<ReplyOf<'GET /game/api/v1/sport/search'>> {
  const { db, clock, settings } = platform;
  const words = typed
    .split(SEPARATOR)
    .flatMap((word) => word.split(UNMARKED_GAP))
    .filter(Boolean)
    .slice(0, MAX_WORDS)
    .map(fullKey);
  const whole = words.join('');
  if (whole === '') return { games: [], truncated: false };
  const read = (table: 'teams' | 'competitions') => db.query.selectFrom(table).select(['id', 'key', 'name']).execute();
  const teams = teamFinder(await read('teams'));
  const competitions = finder(await read('competitions'), competitionSpellings);
  const outrights = await findOutrights(platform, whole);
  const named = teams(words);
  const pairs = range(words.length - 1).map(
    (cut) => [teams(words.slice(0, cut + 1)), teams(words.slice(cut + 1))] as const,
  );

  const stamps = await db.query
    .selectFrom('matches')
    .select(['id', 'version'])
    .where('status', 'in', ['scheduled', 'postponed'])
    .$if(!settings.get(sportSettings).simulatedMatches, (all) => all.where('seed', 'is', null))
    .where((eb) =>
      eb.or([
        db.oneOf('homeId', named),
        db.oneOf('awayId', named),
        db.oneOf('competitionId', competitions(whole)),
        db.oneOf('id', outrights),
        ...pairs.flatMap(([first, second]) => [
          eb.and([db.oneOf('homeId', first), db.oneOf('awayId', second)]),
          eb.and([db.oneOf('homeId', second), db.oneOf('awayId', first)]),
        ]),
      ]),
    )
    .orderBy((eb) => eb('seed', 'is not', null))
    .orderBy('kickoffMs')
    .orderBy('id')
    .limit(MAX_FOUND + 1)
    .execute();
  const found = stamps.slice(0, MAX_FOUND);
  const listings = await matchCache.load(db, found);
  return {
    games: found
      .flatMap(({ id }) => listings.get(id) ?? [])
      .map((each) => viewGame(each.at(clock.now()), 'board', language)),
    truncated: stamps.length > MAX_FOUND,
  };
}

/** Chosen games, such as favourites, whatever has become of them. Real ones first. */
export async function readGames(
  { db, clock }: Platform,
  matchCache: MatchCache,
  gameIds: readonly number[],
  language: Language,
): Promise<ReplyOf<'POST /game/api/v1/sport/games'>> {
  const listings = [...(await matchCache.read(db, gameIds)).values()];
  const games = listings.map((listing) => viewGame(listing.at(clock.now()), 'board', language));
  return { games: games.sort((a, b) => Number(a.simulated) - Number(b.simulated) || a.kickoffMs - b.kickoffMs) };
}
