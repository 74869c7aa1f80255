// A scene as SVG, in cell widths.
import type { ComponentChildren } from 'preact';
import { useId, useMemo, useRef } from 'preact/hooks';
import type { Box } from '../../module/calls.js';
import { isDrawn, type Puzzle, sameColor } from '../model/puzzle.js';
import { settings } from '../shelf/settings.js';
import type { Geometry } from './geometry.js';
import { styleOf } from './paints.js';
import { type Mark, measuresOf, type Scene, sceneOf, shapesOf, symbolsOf } from './scene.js';

const FLOW_SECONDS = 0.5;
const SLOWEST_STEP_SECONDS = 0.05;
const MOST_FLOWING_CELLS = 1000;

export function frameOf({ width, height }: Geometry, least = 0): Box {
  const margin = Math.max(width, height, least) / 130;
  const [across, down] = [Math.max(width, least) + 2 * margin, Math.max(height, least) + 2 * margin];
  return { x: (width - across) / 2, y: (height - down) / 2, width: across, height: down };
}

function Shapes({ scene }: { scene: Scene }) {
  return shapesOf(scene).map(({ path, paint }) => <path class="paint" d={path} data-symbol={paint.symbol} style={styleOf(paint)} />);
}

/** The old color of each cell that has changed, which folds away as the new one flows out from a cell. */
function Flow({ scene, from }: { scene: Scene; from: number }) {
  const last = useRef({ scene, count: 0 });
  return useMemo(() => {
    const { scene: old, count } = last.current;
    last.current = { scene, count: count + 1 };
    const isChanged = (cell: number) => old.geometry === scene.geometry && !sameColor(old.colors[cell], scene.colors[cell]);
    const steps = scene.geometry.spread([from].filter(isChanged), isChanged);
    const pace = Math.min(SLOWEST_STEP_SECONDS, FLOW_SECONDS / Math.max(1, ...steps.values()));
    const folding = ([cell, step]: [number, number]) => (
      <path d={old.geometry.shape([cell])} style={{ ...styleOf(old.paints(old.colors[cell] ?? '')), animationDelay: `${step * pace}s` }} />
    );
    return <g class="flow">{steps.size <= MOST_FLOWING_CELLS && <g key={count}>{[...steps].map(folding)}</g>}</g>;
  }, [JSON.stringify(scene.colors)]);
}

function Outline({ kind, path }: { kind: string; path: string }) {
  return (
    <g class={`outline ${kind}`}>
      <path d={path} />
      <path d={path} />
    </g>
  );
}

function Marker({ geometry, mark: { cell, paint, isInCorner }, isNext }: { geometry: Geometry; mark: Mark; isNext: boolean }) {
  const [x, y] = geometry.center(cell);
  const transform = isInCorner ? `translate(${x + 0.32} ${y - 0.32}) scale(0.14)` : `translate(${x} ${y}) scale(${measuresOf(geometry).mark})`;
  return (
    <g class={isNext ? 'mark now' : 'mark'} transform={transform} style={styleOf(paint)}>
      {isNext && <circle class="ping" r="1.2" />}
      <circle class="rim" r="1.25" />
      <circle r="1.04" />
      {(isInCorner ?? settings.value.hasLetters) && <text>{paint.symbol}</text>}
    </g>
  );
}

function Plate({ scene, children }: { scene: Scene; children: ComponentChildren }) {
  const id = useId();
  const { width, height } = scene.geometry;
  if (scene.record.tiling === 'hex') return <g>{children}</g>;
  const plate = { width, height, rx: Math.min(0.3, Math.max(width, height) / 40) };
  return (
    <g clip-path={`url(#${id})`}>
      <clipPath id={id}>
        <rect {...plate} />
      </clipPath>
      <pattern id={`${id}-wall`} width="0.3" height="0.3" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect class="wall" width="0.3" height="0.3" />
        <rect class="hatch" width="0.1" height="0.3" />
      </pattern>
      <rect class="plate" fill={`url(#${id}-wall)`} {...plate} />
      {children}
    </g>
  );
}

export function Drawing({ scene, flowsFrom, cursor }: { scene: Scene; flowsFrom?: number; cursor?: number }) {
  const { geometry, outlined, marks, doubtful, ringed, isByCell } = scene;
  const { symbol, pen } = measuresOf(geometry);
  const creases = useMemo(() => geometry.shape(geometry.outlines.keys()), [geometry]);
  const [x, y] = geometry.center(ringed ?? 0);
  const ring = 0.74 * geometry.inradius;
  const symbols = (isByCell || settings.value.hasLetters ? symbolsOf(scene) : []).map(({ cell, paint }) => {
    const [left, top] = geometry.center(cell);
    return <text x={left} y={top} style={styleOf(paint)}>{paint.symbol}</text>;
  });
  return (
    <g aria-hidden="true" style={{ '--pen': pen }}>
      <Plate scene={scene}>
        <g class="cells"><Shapes scene={scene} /></g>
        <Flow scene={scene} from={flowsFrom ?? -1} />
        <path class="creases" d={creases} />
      </Plate>
      <g class="symbols" font-size={symbol}>{symbols}</g>
      {outlined.map((cells) => <Outline kind="region" path={geometry.border(cells)} />)}
      {doubtful.map((cell) => <Outline kind="doubtful" path={geometry.shape([cell])} />)}
      {ringed !== undefined && <Outline kind="ring" path={`M${x - ring} ${y}a${ring} ${ring} 0 1 0 0-0.001`} />}
      {marks.map((mark, index) => <Marker key={`${mark.cell} ${mark.paint.name}`} geometry={geometry} mark={mark} isNext={index === 0} />)}
      {cursor !== undefined && <Outline kind="cursor" path={geometry.shape([cursor])} />}
    </g>
  );
}

/** One that `isCover` fills its box, and is cut to it. */
export function Thumbnail({ puzzle, isCover }: { puzzle: Puzzle; isCover?: boolean }) {
  const { record } = puzzle;
  const scene = useMemo(() => isDrawn(record) && sceneOf(puzzle, record), [puzzle, settings.value]);
  if (!scene) return <svg class="thumbnail blank" aria-hidden="true" />;
  return (
    <svg class="thumbnail" viewBox={`0 0 ${scene.geometry.width} ${scene.geometry.height}`} preserveAspectRatio={isCover ? 'xMidYMid slice' : undefined} aria-hidden="true">
      <Plate scene={scene}><Shapes scene={scene} /></Plate>
    </svg>
  );
}
