// A solution as one picture to keep: a panel for each move or, where the moves are all in one place, a list of colors.
import type { Move } from '../../module/types.js';
import { isStencil } from '../model/games.js';
import { positionAfter } from '../model/position.js';
import { type Puzzle, startOf } from '../model/puzzle.js';
import { context2d, MOST_CANVAS_PIXELS, pngOf } from '../ui/canvas.js';
import { type Paint, paintsOf } from './paints.js';
import { measuresOf, type Scene, sceneOf, shapesOf, symbolsOf } from './scene.js';

type Pen = CanvasRenderingContext2D;

const MOST_PANELS = 60;
// In pixels.
const [WIDTH, MARGIN, HEADING, CHIP] = [1200, 40, 110, 80];
const [PAPER, INK] = ['#faf6ef', '#25222d'];

const isListed = (puzzle: Puzzle) => isStencil(puzzle) || startOf(puzzle.record) !== undefined;

export const canBePictured = (puzzle: Puzzle, moves: readonly unknown[]) => moves.length > 0 && (isListed(puzzle) || moves.length <= MOST_PANELS);

function write(pen: Pen, text: string, x: number, y: number, size: number, fill: string, align: CanvasTextAlign = 'center'): void {
  pen.save();
  pen.translate(x, y);
  // Browsers round a font's size, so it is set large and scaled.
  pen.scale(size / 100, size / 100);
  Object.assign(pen, { font: '700 100px system-ui, sans-serif', fillStyle: fill, textAlign: align, textBaseline: 'middle' });
  pen.fillText(text, 0, 0, ((WIDTH - 2 * MARGIN) * 100) / size);
  pen.restore();
}

function disc(pen: Pen, x: number, y: number, radius: number, fill: string): void {
  pen.fillStyle = fill;
  pen.fill(new Path2D(`M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-0.001`));
}

function line(pen: Pen, path: string, width: number, stroke: string): void {
  Object.assign(pen, { lineWidth: width, strokeStyle: stroke, lineCap: 'round', lineJoin: 'round' });
  pen.stroke(new Path2D(path));
}

function drawScene(pen: Pen, scene: Scene, left: number, top: number, width: number): void {
  const { geometry, outlined, marks, doubtful } = scene;
  const measures = measuresOf(geometry);
  pen.save();
  pen.translate(left, top);
  pen.scale(width / geometry.width, width / geometry.width);
  for (const { path, paint } of shapesOf(scene)) {
    pen.fillStyle = paint.fill;
    pen.fill(new Path2D(path));
  }
  line(pen, geometry.shape(geometry.outlines.keys()), 0.02, '#0002');
  for (const { cell, paint } of symbolsOf(scene)) write(pen, paint.symbol, ...geometry.center(cell), measures.symbol, paint.ink);
  for (const [cells, color] of [...outlined.map((region) => [region, INK] as const), [doubtful, '#ff2d95'] as const]) {
    line(pen, geometry.border(cells), 3 * measures.pen, '#fff');
    line(pen, geometry.border(cells), 1.5 * measures.pen, color);
  }
  for (const { cell, paint, isInCorner } of marks) {
    const [x, y] = geometry.center(cell);
    const [shift, radius] = isInCorner ? [0.32, 0.14] : [0, measures.mark];
    for (const [part, fill] of [[1.25, INK], [1.12, '#fff'], [0.96, paint.fill]] as const) disc(pen, x + shift, y - shift, part * radius, fill);
    write(pen, paint.symbol, x + shift, y - shift, radius, paint.ink);
  }
  pen.restore();
}

function drawChip(pen: Pen, number: number, paint: Paint, left: number, top: number): void {
  pen.fillStyle = paint.fill;
  pen.beginPath();
  pen.roundRect(left, top, CHIP - 8, CHIP - 8, 16);
  pen.fill();
  write(pen, String(number), left + CHIP / 2 - 4, top + 19, 20, paint.ink);
  write(pen, paint.symbol, left + CHIP / 2 - 4, top + 48, 30, paint.ink);
}

export function stepsPicture(puzzle: Puzzle, moves: readonly Move[], title: string, subtitle: string): Promise<Blob> {
  const paints = paintsOf(puzzle, moves.map(({ color }) => color));
  const sceneAt = (step: number) => sceneOf(puzzle, positionAfter(puzzle, moves.slice(0, step)), moves.slice(step), paints);
  const scenes = isListed(puzzle) ? [sceneAt(0), ...(isStencil(puzzle) ? [sceneAt(moves.length)] : [])] : moves.map((_, step) => sceneAt(step));
  const listed = isListed(puzzle) && !isStencil(puzzle) ? moves : [];
  const { width, height } = sceneAt(0).geometry;
  const perRow = Math.max(isListed(puzzle) ? 1 : 2, Math.min(scenes.length, width < height ? 4 : 3));
  const panelWidth = Math.min((WIDTH - MARGIN) / perRow - MARGIN, (WIDTH * width) / height);
  const label = isListed(puzzle) ? 0 : CHIP;
  const pitch = label + (panelWidth * height) / width + MARGIN;
  const chipsPerRow = Math.floor((WIDTH - 2 * MARGIN) / CHIP);
  const panelsTop = MARGIN + HEADING + Math.ceil(listed.length / chipsPerRow) * CHIP + (listed.length > 0 ? MARGIN / 2 : 0);
  const total = panelsTop + Math.ceil(scenes.length / perRow) * pitch;
  const scale = Math.min(1.5, Math.sqrt(MOST_CANVAS_PIXELS / (WIDTH * total)));

  const pen = context2d(WIDTH * scale, total * scale);
  pen.scale(scale, scale);
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, WIDTH, total);
  write(pen, title, MARGIN, MARGIN + 22, 44, INK, 'left');
  write(pen, subtitle, MARGIN, MARGIN + 72, 26, '#6b6675', 'left');
  listed.forEach(({ color }, i) => drawChip(pen, i + 1, paints(color), MARGIN + (i % chipsPerRow) * CHIP, MARGIN + HEADING + Math.floor(i / chipsPerRow) * CHIP));
  scenes.forEach((scene, i) => {
    const [left, top] = [MARGIN + (i % perRow) * (panelWidth + MARGIN), panelsTop + Math.floor(i / perRow) * pitch];
    const paint = scene.marks[0]?.paint;
    if (label && paint) {
      drawChip(pen, i + 1, paint, left, top);
      write(pen, paint.name, left + CHIP + 4, top + CHIP / 2 - 4, 28, INK, 'left');
    }
    drawScene(pen, scene, left, top + label, panelWidth);
  });
  return pngOf(pen);
}
