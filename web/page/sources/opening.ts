// From what the library read to work on a puzzle. What the input shows outranks the visitor's earlier choice of
// a game, and where neither settles the rule, the visitor is asked.
import type { BoardRecord, Opened } from '../../module/calls.js';
import { type Choice, gameNamed, isStencil, lacksTarget, underGame } from '../state/games.js';
import { fixedOrigin, type Puzzle, puzzleOf, sizeOf } from '../state/puzzle.js';
import { metaOf } from '../state/record-meta.js';
import { store } from '../state/store.js';
import type { Question } from '../state/work.js';

export interface Opening {
  puzzle: Puzzle;
  question?: Question;
  notes: string[];
}

/** With the rule that its record has. */
export function puzzleIn({ record, game, screenColors, limit, statedAnswer }: Opened): Puzzle {
  const meta = metaOf(record);
  const puzzle = puzzleOf(record, meta.game ?? game, { ...screenColors, ...meta.screenColors }, meta.palette);
  const stated = typeof statedAnswer === 'number' ? { record, game: puzzle.game, count: statedAnswer } : undefined;
  return { ...puzzle, limit: limit ?? meta.limit, stated };
}

export function couldBeLetter(record: BoardRecord): boolean {
  const { rows, cols } = sizeOf(record);
  return rows === cols && rows >= 3 && rows % 2 === 1 && (record.tiling ?? 'square') === 'square';
}

function suits(choice: Choice, { record, game, evidence }: Opened, isTilingKnown: boolean): boolean {
  const [chosen, likely] = [gameNamed(choice.game), gameNamed(game)];
  if (evidence === 'likely' && (chosen.command !== likely.command || chosen.fromCorner !== likely.fromCorner)) return false;
  if (isStencil(choice)) return couldBeLetter(record);
  return !isTilingKnown || chosen.tiling === (record.tiling ?? 'square');
}

/** Says what was taken for granted, and what overruled the visitor. */
function notesOn({ record, reading }: Opened, rule: Choice, isChosen: boolean): string[] {
  const { title, fromCorner } = gameNamed(rule.game);
  if (reading && record.target !== undefined) return [`taken as ${title}, to end in ${record.target} as its frame shows`];
  if (reading && fixedOrigin(record)) return [`taken as ${title}, from the cell that the picture shows`];
  if (isChosen) return [`taken as ${title}${fromCorner ? `, from the ${rule.corner ?? 'top left'}` : ''}: “Game” changes that`];
  const { choice } = store.state;
  return choice && choice.game !== rule.game ? [`taken as ${title}, by what it shows`] : [];
}

export function openingOf(opened: Opened, isTilingKnown: boolean): Opening {
  const { record, evidence, reading } = opened;
  const { choice } = store.state;
  const own = puzzleIn(opened);
  const isSure = evidence === 'sure' || !record.grid || (record.target ?? record.origin ?? metaOf(record).game) !== undefined;
  const isChosen = !isSure && choice !== undefined && suits(choice, opened, isTilingKnown);
  const rule = { ...choice, game: isChosen && evidence === 'none' ? choice.game : own.game };
  const ruled = isSure && !reading ? record : underGame(record, rule);
  const puzzle = { ...own, game: rule.game, record: fixedOrigin(record) ? { ...ruled, origin: record.origin } : ruled };
  if (!isSure && !isChosen) return { puzzle, question: 'rule', notes: [] };
  return { puzzle, question: lacksTarget(puzzle, reading !== undefined) ? 'target' : undefined, notes: notesOn(opened, rule, isChosen) };
}
