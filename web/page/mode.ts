/** One of the page's three ways to show the store's puzzle. Cells are numbered in row order. */
export interface Mode {
  render(): void;
  leave?(): void;
  tap(cell: number): void;
  /** A mode that has this takes drags, and takes a pointer's taps as strokes too. */
  stroke?(cells: number[], isStart: boolean): void;
  /** A key on the board, with the cursor on `cell`. Returns whether it meant something. */
  press(key: string, cell: number): boolean;
  undo?(): void;
  redo?(): void;
}
