"""The fewest operations that repaint a grid, proved.

>>> import minpaint
>>> result = minpaint.flood(["RRG", "B.G"], target="G")
>>> result.status, result.count
('optimal', 2)
"""

from ._board import Board, Color, Move, VertexMove, contact_sheet
from ._commands import (
    bucket_fill,
    flood,
    generate,
    minimum_operations_to_write_y,
    pairs,
    rate,
    read,
    read_all,
    replay,
    review,
    shift,
    stencil,
)
from ._core import version as __version__
from ._notes import InputError, InputWarning, Note
from ._reading import BoardLike
from ._request import GenerateOptions, ReadOptions
from ._results import (
    Caption,
    FloodResult,
    Progress,
    Rating,
    ReplayResult,
    Review,
    ReviewStep,
    StencilResult,
    Why,
    Zone,
)

__all__ = [
    "Board",
    "BoardLike",
    "Caption",
    "Color",
    "FloodResult",
    "GenerateOptions",
    "InputError",
    "InputWarning",
    "Move",
    "Note",
    "Progress",
    "Rating",
    "ReadOptions",
    "ReplayResult",
    "Review",
    "ReviewStep",
    "StencilResult",
    "VertexMove",
    "Why",
    "Zone",
    "__version__",
    "bucket_fill",
    "contact_sheet",
    "flood",
    "generate",
    "minimum_operations_to_write_y",
    "pairs",
    "rate",
    "read",
    "read_all",
    "replay",
    "review",
    "shift",
    "stencil",
]

# Pickles and tracebacks then name the classes by their public paths, which last.
for _class in (
    Board,
    Caption,
    FloodResult,
    InputError,
    InputWarning,
    Move,
    Note,
    Progress,
    Rating,
    ReplayResult,
    Review,
    ReviewStep,
    StencilResult,
    VertexMove,
    Why,
    Zone,
):
    _class.__module__ = __name__
