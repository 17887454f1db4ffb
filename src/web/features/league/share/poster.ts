import { MEDALS } from '../faces.tsx';

export interface PosterRow {
  readonly rank: number;
  readonly name: string;
  readonly score: string;
  readonly movement: number;
}

/** What is posted, as a picture or as text. */
export interface Poster {
  readonly title: string;
  readonly subtitle: string;
  readonly highlights: readonly { readonly label: string; readonly who: string; readonly detail: string }[];
  readonly rows: readonly PosterRow[];
  readonly site: string;
  /** The play-money notice, which every poster carries. */
  readonly notice: string;
}

const WIDTH = 540;
const SCALE = 2;
const MARGIN = 32;
const HEIGHTS = { head: 140, highlight: 98, row: 48, foot: 84 };
const COLOURS = {
  ink: '#edf1fb',
  muted: '#a2aecb',
  gold: '#f2c35b',
  up: '#ff8589',
  down: '#4fd79b',
  panel: '#ffffff14',
};

export const showMovement = (places: number): string =>
  places === 0 ? '' : `${places > 0 ? '↑' : '↓'}${Math.abs(places)}`;

interface Lettering {
  readonly size: number;
  readonly colour?: string;
  readonly weight?: number;
  readonly align?: CanvasTextAlign;
  readonly width?: number;
}

type Pen = CanvasRenderingContext2D;

/** Words that are too wide shrink a little, and are then cut short. */
function write(pen: Pen, words: string, x: number, y: number, lettering: Lettering): void {
  const { colour = COLOURS.ink, weight = 400, align = 'left', width = WIDTH - 2 * MARGIN } = lettering;
  const family = getComputedStyle(document.body).fontFamily;
  pen.font = `${weight} ${lettering.size}px ${family}`;
  const size = lettering.size * Math.max(0.7, Math.min(1, (width - 2) / pen.measureText(words).width));
  pen.font = `${weight} ${size}px ${family}`;
  let shown = [...words];
  while (shown.length > 1 && pen.measureText(shown.join('')).width > width) shown = [...shown.slice(0, -2), '…'];
  Object.assign(pen, { fillStyle: colour, textAlign: align, textBaseline: 'middle' });
  pen.fillText(shown.join(''), x, y);
}

function panel(pen: Pen, x: number, y: number, width: number, height: number, radius: number, colour: string): void {
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(x + width, y, x + width, y + height, radius);
  pen.arcTo(x + width, y + height, x, y + height, radius);
  pen.arcTo(x, y + height, x, y, radius);
  pen.arcTo(x, y, x + width, y, radius);
  pen.fillStyle = colour;
  pen.fill();
}

/** A floodlit night with the centre circle of a pitch, under the rim of a chip. */
function drawGround(pen: Pen, height: number): void {
  const light = pen.createRadialGradient(WIDTH, 0, 0, WIDTH, 0, WIDTH);
  light.addColorStop(0, '#2a45c4');
  light.addColorStop(1, '#0c1430');
  pen.fillStyle = light;
  pen.fillRect(0, 0, WIDTH, height);
  Object.assign(pen, { strokeStyle: COLOURS.panel, lineWidth: 3 });
  for (const radius of [60, 130]) {
    pen.beginPath();
    pen.arc(WIDTH - 30, 30, radius, 0, 2 * Math.PI);
    pen.stroke();
  }
  pen.fillStyle = COLOURS.gold;
  for (let x = 0; x < WIDTH; x += 72) pen.fillRect(x, 0, 36, 6);
}

function drawRow(pen: Pen, { rank, name, score, movement }: PosterRow, y: number): void {
  const middle = y + HEIGHTS.row / 2 - 2;
  const medal = MEDALS[rank - 1];
  panel(pen, MARGIN, y, WIDTH - 2 * MARGIN, HEIGHTS.row - 5, 10, rank === 1 ? '#f2c35b2e' : COLOURS.panel);
  if (medal) panel(pen, MARGIN + 10, middle - 14, 28, 28, 14, medal);
  write(pen, String(rank), MARGIN + 24, middle, { size: 16, weight: 800, align: 'center', colour: medal && '#17130a' });
  write(pen, name, MARGIN + 52, middle, { size: 19, weight: 600, width: 250 });
  write(pen, showMovement(movement), WIDTH - 160, middle, {
    size: 15,
    weight: 700,
    align: 'right',
    colour: movement > 0 ? COLOURS.up : COLOURS.down,
  });
  write(pen, score, WIDTH - MARGIN - 14, middle, {
    size: 20,
    weight: 800,
    align: 'right',
    colour: COLOURS.gold,
    width: 106,
  });
}

/** A PNG as a data URL, which a phone's chat app lets people save by holding it. */
export function drawPoster({ title, subtitle, highlights, rows, site, notice }: Poster): string {
  const rowsTop = HEIGHTS.head + highlights.length * HEIGHTS.highlight + (highlights.length > 0 ? 10 : 0);
  const height = rowsTop + rows.length * HEIGHTS.row + HEIGHTS.foot;
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH * SCALE, height: height * SCALE });
  const pen = canvas.getContext('2d') as Pen;
  pen.scale(SCALE, SCALE);
  drawGround(pen, height);
  write(pen, title, MARGIN, 62, { size: 34, weight: 900 });
  write(pen, subtitle, MARGIN, 104, { size: 20, weight: 700, colour: COLOURS.gold });
  highlights.forEach(({ label, who, detail }, index) => {
    const y = HEIGHTS.head + index * HEIGHTS.highlight;
    const width = WIDTH - 2 * MARGIN - 20;
    panel(pen, MARGIN, y + 4, 4, HEIGHTS.highlight - 22, 2, COLOURS.gold);
    write(pen, label, MARGIN + 18, y + 13, { size: 15, colour: COLOURS.gold, weight: 600, width });
    write(pen, who, MARGIN + 18, y + 42, { size: 25, weight: 800, width });
    write(pen, detail, MARGIN + 18, y + 70, { size: 16, colour: COLOURS.muted, width });
  });
  for (const [index, row] of rows.entries()) drawRow(pen, row, rowsTop + index * HEIGHTS.row);
  write(pen, site, MARGIN, height - 38, { size: 15, colour: COLOURS.muted, width: 220 });
  write(pen, notice, WIDTH - MARGIN, height - 38, {
    size: 16,
    weight: 700,
    colour: COLOURS.gold,
    align: 'right',
    width: 240,
  });
  return canvas.toDataURL('image/png');
}
