"""What takes an image library. The compiled module holds none, and calls these."""

import io
from typing import Any, TypeAlias

from . import _core
from ._notes import InputError

try:
    from PIL import Image, ImageDraw, ImageFont, ImageOps, UnidentifiedImageError
except ImportError:
    raise ImportError("a picture file needs Pillow: pip install pillow") from None

Pixels: TypeAlias = tuple[bytes, int, int]
"""RGBA, the width and the height."""


def decode(content: bytes) -> Pixels:
    try:
        with Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "WEBP"]) as image:
            return pixels_of(image)
    except UnidentifiedImageError:
        raise InputError("this is not a PNG, JPEG or WebP picture: save it as one of those") from None
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise InputError(f"cannot decode the picture: {error}") from None


def pixels_of(image: Any) -> Pixels:
    _core.require_picture_size(*image.size)
    upright = ImageOps.exif_transpose(image)
    if upright.mode.startswith("I;16"):  # Converting would clip its values.
        upright = upright.convert("I").point(lambda value: value / 257)
    return upright.convert("RGBA").tobytes(), upright.width, upright.height


def letter(text: str, size: float) -> tuple[tuple[int, int, int, int], bytes] | None:
    """A line's box from the start of its baseline, and its ink. Pillow's own font has little but ASCII."""
    if not text.isascii():
        return None
    font = ImageFont.load_default(size)
    left, top, right, bottom = map(int, font.getbbox(text, anchor="ls"))
    ink = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(ink).text((-left, -top), text, fill=255, font=font, anchor="ls")
    return (left, top, *ink.size), ink.tobytes()


def to_png(pixels: Pixels) -> bytes:
    return _saved(_image_of(pixels), "PNG")


def to_gif(frames: list[Pixels], milliseconds: int, last_milliseconds: int) -> bytes:
    first, *rest = (_image_of(frame).convert("RGB") for frame in frames)
    durations = [milliseconds] * len(rest) + [last_milliseconds]
    return _saved(first, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)


def _image_of(pixels: Pixels) -> Image.Image:
    return Image.frombytes("RGBA", pixels[1:], pixels[0])


def _saved(image: Image.Image, kind: str, **options: Any) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
