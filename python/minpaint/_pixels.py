"""Pictures as boards. The module holds no image library, so Pillow decodes the files."""

import io
import json
import sys
from typing import Any

from . import _core
from ._board import Board


def is_pillow_image(source: object) -> bool:
    module = sys.modules.get("PIL.Image")
    return module is not None and isinstance(source, module.Image)


def read_picture_file(content: bytes, request: _core.Request) -> Board:
    try:
        from PIL import Image, UnidentifiedImageError
    except ImportError:
        raise ImportError("a picture file needs Pillow: pip install pillow, or pass an RGB array") from None
    try:
        with Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "WEBP"]) as image:
            return read_pillow_image(image, request)
    except UnidentifiedImageError:
        raise _core.InputError("this is not a PNG, JPEG or WebP picture: save it as one of those") from None
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise _core.InputError(f"cannot decode the picture: {error}") from None


def read_pillow_image(image: Any, request: _core.Request) -> Board:
    from PIL import ImageOps

    _core.require_picture_size(*image.size)
    upright = ImageOps.exif_transpose(image)
    if upright.mode.startswith("I;16"):  # Converting would clip its values.
        upright = upright.convert("I").point(lambda value: value / 257)
    return _board_in(upright.convert("RGBA").tobytes(), upright.width, upright.height, 4, request)


def read_pixel_array(array: Any, request: _core.Request) -> Board:
    height, width, channels = array.shape
    _core.require_picture_size(width, height)
    if array.dtype.kind == "f" and array.min() >= 0 and array.max() <= 1:
        array = (array * 255.0).round()
    elif array.dtype.kind not in "iu" or array.min() < 0 or array.max() > 255:
        raise _core.InputError("a picture's values must be integers from 0 to 255, or floats from 0 to 1")
    return _board_in(array.astype("uint8").tobytes(), width, height, channels, request)


def _board_in(pixels: bytes, width: int, height: int, channels: int, request: _core.Request) -> Board:
    record = _core.read_pixels(pixels, width, height, channels, request)
    return Board(record, json.loads(record.settings_json())["meta"]["colors"])
