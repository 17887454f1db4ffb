import { language } from './pre-info.ts';

/** Matches a name by its characters or their pinyin. The dictionaries are large, so only the reader's own is fetched. */
export async function loadNameMatcher(): Promise<(name: string, typed: string) => boolean> {
  const { default: pinyin } = await (language === 'zh-TW'
    ? import('pinyin-match/es/traditional.js')
    : import('pinyin-match'));
  return (name, typed) => Boolean(pinyin.match(name.toLowerCase(), typed.normalize('NFKC').trim().toLowerCase()));
}
