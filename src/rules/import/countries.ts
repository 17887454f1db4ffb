import { messages } from '#messages/sport/countries';
import { inEachLanguage } from '#rules/core/language.ts';
import { nonNull } from '#rules/core/non-null.ts';
import { countryNames } from './country-names.ts';
import { fullKey, type KnownTeam } from './name-key.ts';

/** Other spellings and former names, between bars. Model-made. */
const otherNames: Readonly<Record<string, string>> = {
  ae: 'UAE|阿拉伯联合酋长国|阿拉伯聯合大公國',
  au: '澳洲',
  ba: 'Bosnia-Herzegovina|Bosnien-Herzegowina|Bosnien und Herzegowina|Bosnia|波斯尼亚和黑塞哥维那|波士尼亞與赫塞哥維納',
  bf: 'Upper Volta',
  bj: 'Dahomey',
  bn: 'Brunei Darussalam',
  br: 'Brasil',
  cd: 'Congo DR|DR Kongo|Democratic Republic of the Congo|Congo-Kinshasa|Zaire|刚果（金）|剛果（金夏沙）|刚果民主共和国',
  cf: '中非',
  cg: 'Republic of the Congo|Congo-Brazzaville|刚果（布）',
  ci: 'Côte d’Ivoire|Elfenbeinküste',
  cn: 'China PR|PR China|中国队|中國隊|国足|國足',
  cv: 'Cabo Verde|Cape Verde Islands|Kap Verde',
  cz: 'Czechia|Tschechien|Tschechische Republik|Tschechische Rep.',
  dd: 'German DR|东德',
  de: 'West Germany|西德',
  do: '多米尼加',
  es: 'España',
  gb: 'United Kingdom',
  'gb-nir': 'Nordirland',
  'gb-sct': 'Schottland',
  gm: 'The Gambia',
  hk: 'Hong Kong, China',
  id: 'Dutch East Indies|印尼',
  ie: 'Ireland|Ireland Republic|Éire|Irland',
  ir: 'IR Iran|Iran IR|Islamic Republic of Iran',
  it: 'Italia',
  kg: 'Kyrgyz Republic',
  kp: 'Korea DPR|DPR Korea',
  kr: 'Korea Republic|Republic of Korea|Korea|Südkorea|韓國',
  lk: 'Ceylon',
  mk: 'Macedonia|FYR Macedonia|马其顿',
  mm: 'Burma',
  mo: 'Macao|澳门',
  nl: 'Holland|The Netherlands',
  rs: 'Serbia and Montenegro|FR Yugoslavia',
  ru: 'Soviet Union|USSR',
  sa: 'KSA|沙特',
  sz: 'Swaziland',
  tl: 'East Timor',
  tr: 'Türkiye|Türkei',
  tw: 'Taiwan|台湾|台灣|臺灣',
  us: 'United States|United States of America',
  vi: 'United States Virgin Islands',
  ws: 'Western Samoa',
};

/** `St. Kitts & Nevis` and `Saint Kitts and Nevis` are one. */
const countryKey = (name: string): string => fullKey(name.replace(/\b(and|the)\b/gi, '').replace(/\bsaint\b/gi, 'st'));

function indexCountries(): Map<string, KnownTeam> {
  const names = inEachLanguage((language) =>
    countryNames(language, Object.fromEntries(Object.entries(messages).map(([code, name]) => [code, name[language]]))),
  );
  // OpenLigaDB names countries in German.
  const german = countryNames('de', {});
  return new Map(
    [...names.en.keys()].flatMap((code) => {
      const name = inEachLanguage((language) => nonNull(names[language].get(code)));
      const spellings = [
        ...Object.values(name),
        german.get(code) ?? [],
        ...(otherNames[code]?.split('|') ?? []),
      ].flat();
      const country = { key: `nation:${code}`, name, spellings };
      return [country.key, ...spellings].map((spelling) => [countryKey(spelling), country] as const);
    }),
  );
}

let bySpelling: Map<string, KnownTeam> | undefined;

/** The national team that a source means, in English, Chinese or German, or by its key. */
export function findCountry(spelling: string): KnownTeam | undefined {
  bySpelling ??= indexCountries();
  return bySpelling.get(countryKey(spelling));
}
