import { messages } from '#messages/sport/competition-names';
import type { Day } from '#rules/core/calendar.ts';
import { inEachLanguage, type Text } from '#rules/core/language.ts';
import { narrowDigits } from '#rules/core/money.ts';
import { fullKey } from './name-key.ts';

interface Facts {
  /** The zone in which openfootball gives its kick-offs. A competition that moves about has none. */
  readonly timeZone?: string;
  /** Whether a season is a calendar year or spans two. Absent where the date does not tell the season. */
  readonly seasons?: 'year' | 'split';
  /** A tournament of national teams, on neutral grounds but for its hosts. */
  readonly isFinals?: boolean;
}

export interface KnownCompetition extends Facts {
  readonly key: string;
  readonly name: Text;
  readonly spellings: readonly string[];
}

export type CompetitionKey = keyof typeof messages.known;

// The keys are stored, so they never change. Codes such as E0 are football-data.co.uk's.
const facts: Readonly<Record<CompetitionKey, Facts & { readonly others: string }>> = {
  chinesesuperleague: {
    timeZone: 'Asia/Shanghai',
    seasons: 'year',
    others: 'China Super League|CSL|中超联赛|中超聯賽',
  },
  englishpremierleague: {
    timeZone: 'Europe/London',
    seasons: 'split',
    others: 'English Premier League|England Premier League|EPL|E0|英超联赛|英超聯賽',
  },
  englishchampionship: {
    timeZone: 'Europe/London',
    seasons: 'split',
    others: 'English Championship|England Championship|English League Championship|EFL Championship|E1',
  },
  spainprimeradivision: {
    timeZone: 'Europe/Madrid',
    seasons: 'split',
    others: 'Spain Primera División|Primera División de España|Spanish La Liga|SP1',
  },
  spainsegundadivision: {
    timeZone: 'Europe/Madrid',
    seasons: 'split',
    others: 'Spain Segunda División|Segunda División de España|Spanish La Liga 2|SP2',
  },
  deutschebundesliga: {
    timeZone: 'Europe/Berlin',
    seasons: 'split',
    others:
      'Deutsche Bundesliga|Germany Bundesliga|German Bundesliga|1. Fußball-Bundesliga|1. Fussball-Bundesliga|1. Bundesliga|D1',
  },
  deutsche2bundesliga: {
    timeZone: 'Europe/Berlin',
    seasons: 'split',
    others: 'Deutsche 2. Bundesliga|German 2. Bundesliga|2. Fußball-Bundesliga|2. Fussball-Bundesliga|D2',
  },
  italianseriea: { timeZone: 'Europe/Rome', seasons: 'split', others: 'Italian Serie A|Italy Serie A|I1' },
  italianserieb: { timeZone: 'Europe/Rome', seasons: 'split', others: 'Italian Serie B|Italy Serie B|I2' },
  frenchligue1: { timeZone: 'Europe/Paris', seasons: 'split', others: 'French Ligue 1|France Ligue 1|F1' },
  frenchligue2: { timeZone: 'Europe/Paris', seasons: 'split', others: 'French Ligue 2|France Ligue 2|F2' },
  netherlandseredivisie: {
    timeZone: 'Europe/Amsterdam',
    seasons: 'split',
    others: 'Netherlands Eredivisie|Dutch Eredivisie|N1',
  },
  portugueseprimeiraliga: {
    timeZone: 'Europe/Lisbon',
    seasons: 'split',
    others: 'Portuguese Primeira Liga|Liga Portugal|P1',
  },
  scottishpremiership: { timeZone: 'Europe/London', seasons: 'split', others: 'SC0' },
  japanj1league: { timeZone: 'Asia/Tokyo', others: 'Japan J1 League|Japanese J1 League|J1|J1联赛|J1聯賽' },
  uefachampionsleague: { timeZone: 'Europe/Paris', seasons: 'split', others: 'Champions League' },
  uefaeuropaleague: { timeZone: 'Europe/Paris', seasons: 'split', others: 'Europa League|欧罗巴联赛|歐羅巴聯賽' },
  uefaconferenceleague: { timeZone: 'Europe/Paris', seasons: 'split', others: 'UEFA Europa Conference League' },
  afcchampionsleague: { seasons: 'split', others: 'AFC Champions League Elite|亚冠精英联赛|亞冠精英聯賽' },
  worldcup: { isFinals: true, others: 'FIFA World Cup' },
  euro: {
    isFinals: true,
    others: 'UEFA Euro|European Championship|UEFA European Championship|UEFA Europameisterschaft|欧国杯|歐國杯',
  },
  asiancup: { isFinals: true, others: 'AFC Asian Cup' },
  copaamerica: { isFinals: true, others: 'CONMEBOL Copa América' },
  africacupofnations: { isFinals: true, others: 'African Cup of Nations|AFCON' },
};

const competitions = Object.entries(facts).map(([key, { others, ...rest }]): KnownCompetition => {
  const name = inEachLanguage((language) => messages.known[key as CompetitionKey][language]);
  return { key, name, spellings: [...Object.values(name), ...others.split('|')], ...rest };
});

const bySpelling = new Map(
  competitions.flatMap((competition) =>
    [competition.key, ...competition.spellings].map((name) => [fullKey(name), competition] as const),
  ),
);

/** The football competition that a source means, if Chouma knows it. */
export const findCompetition = (name: string): KnownCompetition | undefined => bySpelling.get(fullKey(name));

const KNOCKOUT_CUPS =
  /^(?:dfb.?pokal|öfb.?cup|(?:english |chinese )?fa cup|efl cup|carabao cup|copa del rey|coppa italia|coupe de france)$|足[协協总總][杯盃]$/i;

/** National cups are knock-outs from the start, though their early rounds are only numbered. */
export const isKnockoutCup = (name: string): boolean => KNOCKOUT_CUPS.test(name);

/** Where matches go when their file names no competition. */
export const otherMatches = inEachLanguage((language) => messages.other[language]);

const hostCountries: Readonly<Record<string, readonly string[]>> = {
  'worldcup 2014': ['br'],
  'worldcup 2018': ['ru'],
  'worldcup 2022': ['qa'],
  'worldcup 2026': ['ca', 'mx', 'us'],
  'worldcup 2030': ['es', 'pt', 'ma'],
  'worldcup 2034': ['sa'],
  'euro 2024': ['de'],
  'euro 2028': ['gb-eng', 'gb-sct', 'gb-wls', 'ie'],
  'asiancup 2023': ['qa'],
  'asiancup 2027': ['sa'],
  'copaamerica 2024': ['us'],
  'africacupofnations 2025': ['ma'],
  'africacupofnations 2027': ['ke', 'tz', 'ug'],
};

/** The stored keys of the teams that host a tournament, given its stored key. */
export const hostsOf = (competitionKey: string, season: string): string[] =>
  (hostCountries[`${competitionKey.replace(/^\w+:/, '')} ${season}`] ?? []).map((code) => `FT:nation:${code}`);

const SEASON = /((?:19|20)\d\d)(?:\s?[/–-]\s?(?:19|20)?(\d\d))?\s?(?:[赛賽]季)?/u.source;
const WHOLE_SEASON = new RegExp(`^${SEASON}$`);
const LEADING_OR_TRAILING_SEASON = new RegExp(`^${SEASON}(?!\\d)|(?<!\\d)${SEASON}$`);

/** `2024-2025` and `2024/25赛季` are both `2024/25`. Any other label is kept. */
export function tidySeason(typed: string): string {
  const [, first, second] = WHOLE_SEASON.exec(narrowDigits(typed)) ?? [];
  return first === undefined ? typed : second === undefined ? first : `${first}/${second}`;
}

/** Parts `English Premier League 2024/25` into the competition and its season. */
export function splitSeason(title: string): { competition: string; season: string } {
  const [season = ''] = LEADING_OR_TRAILING_SEASON.exec(title) ?? [];
  const competition = title.replace(season, '').trim();
  return competition === '' ? { competition: title, season: '' } : { competition, season: tidySeason(season.trim()) };
}

/** For a source that leaves the season out. European seasons turn on 1 August. */
export function seasonOn(day: Day, competition: KnownCompetition): string {
  const year = Number(day.slice(0, 4));
  if (competition.seasons !== 'split') return competition.seasons ? String(year) : '';
  const firstYear = day.slice(5) < '08-01' ? year - 1 : year;
  return `${firstYear}/${String(firstYear + 1).slice(2)}`;
}
