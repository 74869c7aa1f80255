/**
 * Runs in the browser. Each cell's middle on the screen, and the symbol of the color that is painted there, in row
 * order. A wall has a dot.
 */
export function cellsDrawnIn(board: Element): { x: number; y: number; symbol: string }[] {
  const paints = [...board.querySelectorAll<SVGPathElement>('.paint')];
  const creases = board.querySelector<SVGPathElement>('.creases');
  return (creases?.getAttribute('d') ?? '').split('Z').slice(0, -1).map((outline) => {
    const corners = outline.slice(1).split('L').map((corner) => corner.split(',').map(Number));
    const mean = (axis: number) => corners.reduce((sum, corner) => sum + (corner[axis] ?? NaN), 0) / corners.length;
    const middle = new DOMPoint(mean(0), mean(1));
    const { x, y } = middle.matrixTransform(creases?.getScreenCTM() ?? undefined);
    return { x, y, symbol: paints.find((paint) => paint.isPointInFill(middle))?.dataset.symbol ?? '.' };
  });
}
