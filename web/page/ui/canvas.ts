import { say } from '../words/say.js';

// Phones refuse a larger canvas.
export const MOST_CANVAS_PIXELS = 16e6;

export function context2d(width: number, height: number): CanvasRenderingContext2D {
  const size = { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) };
  const context = Object.assign(document.createElement('canvas'), size).getContext('2d');
  if (!context) throw new Error(say().noRoom);
  return context;
}

export async function pngOf({ canvas }: CanvasRenderingContext2D): Promise<Blob> {
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error(say().noRoom);
  return png;
}
