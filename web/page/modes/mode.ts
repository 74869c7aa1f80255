/** One of the page's ways to show the store's work. Cells are numbered in row order. */
export interface Mode {
  /** The id of its section of the page. */
  controls: string;
  render(): void;
  leave?(): void;
  tap(cell: number): void;
  /** A mode that has this takes drags. */
  stroke?: { extend: (cells: number[]) => void; end: (isKept: boolean) => void };
  /** A key on the board, with the cursor on `cell`. Returns whether it meant something. */
  press(key: string, cell: number): boolean;
  /** Ends what its status offers to stop. */
  stop?(): void;
  /** In place of the store's. */
  undo?(): void;
}
