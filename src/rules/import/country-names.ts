import type { Language } from '#rules/core/language.ts';

/** ISO 3166 codes of the places that field teams. Monaco is left out, since the name means its club. */
const CODES =
  `ad af ag ai al am ao ar as at au aw az bb bd be bf bg bh bi bj bm bn bo br bs bt bw by bz ca cf ch ck cl cm
  co cr cu cw cy de dj dk dm do dz ec ee eg er es et fi fj fm fo fr ga gd ge gf gh gi gl gm gn gp gq gr gt gu gw gy hn hr
  ht hu id il in iq ir is it jm jo jp ke kg kh ki km kn kw ky kz la lb lc li lk lr ls lt lu lv ly ma md me mf mg mh mk ml
  mn mp mq mr ms mt mu mv mw mx my mz na nc ne ng ni nl no np nr nz om pa pe pg ph pk pl pr pt pw py qa re ro rs ru rw sa
  sb sc sd se sg si sk sl sm sn so sr ss st sv sx sy sz tc td tg th tj tl tm tn to tt tv tz ua ug uy uz vc ve vg vi vn vu
  ws ye za zm zw`.split(/\s+/);

/** Every country's name by its code. `sporting` has the teams that `Intl` lacks or calls by a name that sport does not. */
export function countryNames(
  language: Language | 'de',
  sporting: Readonly<Record<string, string>>,
): Map<string, string> {
  const regions = new Intl.DisplayNames(language, { type: 'region' });
  return new Map([
    ...CODES.map((code) => [code, regions.of(code.toUpperCase()) ?? code] as const),
    ...Object.entries(sporting),
  ]);
}
