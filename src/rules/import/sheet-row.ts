import { messages } from '#messages/sport/import-problems';
import type { Score } from '#rules/sport/result.ts';
import { mirrorScore } from '#rules/tournament/mirror.ts';
import {
  isBlank,
  isStatus,
  readCount,
  readPeriods,
  readScore,
  readStatus,
  readYesOrNo,
  type StatusWord,
} from './cells.ts';
import type { Field } from './fixture.ts';
import type { Header } from './header.ts';
import { inColumn, Unreadable } from './problems.ts';
import { type GivenScores, readScoreCell, withExtraTime, withNote } from './scores.ts';

/** Stage and Round, or League and Division, may well differ. Two dates or scores may not. */
const MAY_DIFFER: readonly Field[] = ['round', 'competition', 'notes'];

/** A row's cells, found by what their columns mean. */
export class SheetRow {
  constructor(
    private readonly header: Header,
    private readonly cells: readonly string[],
  ) {}

  label(field: Field): string | undefined {
    return this.header.fields.get(field)?.[0]?.label;
  }

  text(field: Field): string {
    const columns = this.header.fields.get(field);
    if (!columns) return '';
    const [first, second] = columns;
    return (first && this.cells[first.index]) || (second && this.cells[second.index]) || '';
  }

  read<T>(field: Field, parse: (cell: string) => T): T {
    const cell = this.text(field);
    const second = this.header.fields.get(field)?.[1];
    if (second && !MAY_DIFFER.includes(field) && (this.cells[second.index] || cell) !== cell)
      throw new Unreadable(messages.file.repeatedColumn, second.label);
    return inColumn(this.label(field), () => parse(cell));
  }

  /** Undefined for a blank cell. */
  optional<T>(field: Field, parse: (cell: string) => T): T | undefined {
    const cell = this.text(field);
    return cell === '' || isBlank(cell) ? undefined : this.read(field, parse);
  }

  /** People also write 延期 where the score would be. */
  status(): StatusWord | undefined {
    const inScore = [this.text('score'), this.text('homeScore')].find(isStatusWord);
    return this.optional('status', readStatus) ?? (inScore ? readStatus(inScore) : undefined);
  }

  /** Home side first, whichever way the sheet is laid out. `between` is a score written between the sides. */
  scores(between: string, isAwayFirst: boolean): GivenScores {
    const turned = (score: Score | undefined) => (score && isAwayFirst ? mirrorScore(score) : score);
    const bySide = turned(this.#bySide('homeScore', 'awayScore'));
    let scores: GivenScores = bySide
      ? { score: bySide }
      : (this.#score('score', readScoreCell) ?? (between ? readScoreCell(between) : {}));
    scores = { ...scores, penalties: this.#score('penalties', readShootOut) ?? scores.penalties };
    const extra = this.optional('extraTime', (cell) =>
      /\d[^\d.]+\d/.test(cell) ? readScore(cell) : readYesOrNo(cell),
    );
    if (typeof extra === 'object') scores = withExtraTime(scores, extra);
    else if (extra) scores = { ...scores, includesExtraTime: true };
    const note = `${this.text('status')} ${this.text('notes')}`;
    if (note !== ' ') scores = withNote(scores, note);

    return {
      includesExtraTime: scores.includesExtraTime,
      score: turned(scores.score),
      extraTime: turned(scores.extraTime),
      penalties: turned(scores.penalties),
      halfTime:
        this.#bySide('homeHalfScore', 'awayHalfScore') ??
        turned(this.#score('halfScore', readScore) ?? scores.halfTime),
      periods: this.#score('periods', readPeriods)?.map((period) => (isAwayFirst ? mirrorScore(period) : period)),
    };
  }

  #score<T>(field: Field, parse: (cell: string) => T): T | undefined {
    return isStatusWord(this.text(field)) ? undefined : this.optional(field, parse);
  }

  #bySide(homeField: Field, awayField: Field): Score | undefined {
    const [home, away] = [this.#score(homeField, readCount), this.#score(awayField, readCount)];
    if (home !== undefined && away !== undefined) return [home, away];
    if (home === undefined && away === undefined) return undefined;
    throw new Unreadable(messages.cell.oneScore, this.label(home === undefined ? homeField : awayField));
  }
}

const isStatusWord = (cell: string): boolean => /^\D/.test(cell) && isStatus(cell);

/** A column that only says whether there was one gives no score. */
function readShootOut(cell: string): Score | undefined {
  if (/\d\D+\d/.test(cell)) return readScore(cell);
  readYesOrNo(cell);
  return undefined;
}
