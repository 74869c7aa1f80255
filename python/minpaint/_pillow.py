"""What takes an image library. The compiled module holds none, and calls these."""

import contextlib
import io
import warnings
from collections.abc import Iterator
from typing import Any, TypeAlias

from . import _core
from ._notes import InputError

try:
    from PIL import Image, ImageCms, ImageDraw, ImageFont, UnidentifiedImageError
except ImportError:
    raise ImportError("a picture file needs Pillow: pip install pillow") from None

Pixels: TypeAlias = tuple[bytes, int, int]
"""RGBA, the width and the height."""


_ORIENTATION_TAG = 0x0112
_TO_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_USUAL_GAMMA = 2.2


def decode(content: bytes) -> Pixels:
    with _as_input_error(), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Our own limit on the size is lower than that at which Pillow warns.
        with Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "WEBP"]) as image:
            if image.format == "WEBP" and getattr(image, "is_animated", False):
                raise InputError("the WebP file is an animation: save one frame of it")
            return pixels_of(image)


def pixels_of(image: Any) -> Pixels:
    """As the program decodes them: upright, and in sRGB."""
    _core.require_picture_size(*image.size)
    with _as_input_error():
        image.load()
        rgba = _upright(_in_srgb(_in_8_bits(image), image.info), image)
        return rgba.tobytes(), rgba.width, rgba.height


@contextlib.contextmanager
def _as_input_error() -> Iterator[None]:
    try:
        yield
    except (InputError, MemoryError):
        raise
    except UnidentifiedImageError:
        raise InputError("this is not a PNG, JPEG or WebP picture: save it as one of those") from None
    except Exception as error:  # Pillow's decoders raise many kinds.
        raise InputError(f"cannot decode the picture: {error}") from None


def _in_8_bits(image: Image.Image) -> Image.Image:
    if not image.mode.startswith("I;16"):
        return image.convert("RGBA")
    wide = image.convert("I")  # Converting that to 8 bits would clip its values.
    rgba = wide.point([level >> 8 for level in range(1 << 16)], "L").convert("L")
    rgba.info.clear()
    rgba = rgba.convert("RGBA")
    if (clear := image.info.get("transparency")) is not None:
        rgba.putalpha(wide.point([0 if level == clear else 255 for level in range(1 << 16)], "L"))
    return rgba


def _in_srgb(rgba: Image.Image, info: dict[Any, Any]) -> Image.Image:
    if profile := info.get("icc_profile"):
        # A profile that cannot be read, or is not one of RGB, asks for nothing.
        with contextlib.suppress(ImageCms.PyCMSError):
            return (
                ImageCms.profileToProfile(rgba, io.BytesIO(profile), ImageCms.createProfile("sRGB")) or rgba
            )
        return rgba
    gamma = info.get("gamma", 0) * _USUAL_GAMMA
    if gamma <= 0 or abs(gamma - 1) < 0.05 or "srgb" in info:
        return rgba
    levels = [int(255 * (level / 255) ** (1 / gamma) + 0.5) for level in range(256)]
    return rgba.point(levels * 3 + list(range(256)))


def _upright(rgba: Image.Image, source: Image.Image) -> Image.Image:
    with contextlib.suppress(Exception):  # EXIF that cannot be read asks for nothing.
        return rgba.transpose(_TO_UPRIGHT[source.getexif()[_ORIENTATION_TAG]])
    return rgba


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
