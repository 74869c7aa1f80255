"""Pillow must give the pixels that the program's own decoders give."""

import io
import struct
import zlib
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from PIL import Image, ImageCms, PngImagePlugin

import minpaint
from program import results_of

COLORS = np.array([(200, 60, 70), (60, 110, 200), (220, 200, 90), (70, 160, 100)], np.uint8)
ART = Image.fromarray(COLORS[np.random.default_rng(1).integers(0, 4, (6, 9))])


def saved(image: Image.Image, kind: str, **options: Any) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def profile_with_red_and_green_swapped() -> bytes:
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"?XYZ").replace(b"gXYZ", b"rXYZ").replace(b"?XYZ", b"gXYZ")


def turned(orientation: int) -> bytes:
    exif = Image.Exif()
    exif[0x0112] = orientation
    return saved(ART, "WEBP", lossless=True, exif=exif.tobytes())


def with_gamma(gamma: float) -> bytes:
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"gAMA", struct.pack(">I", round(gamma * 100_000)))
    return saved(ART, "PNG", pnginfo=chunks)


def interlaced_in_16_bits() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    pixels = (np.asarray(ART, np.uint16) * 256 + 200).astype(">u2")
    passes = [
        (0, 0, 8, 8),
        (0, 4, 8, 8),
        (4, 0, 8, 4),
        (0, 2, 4, 4),
        (2, 0, 4, 2),
        (0, 1, 2, 2),
        (1, 0, 2, 1),
    ]
    rows = b"".join(
        b"\0" + row.tobytes() for y, x, down, right in passes for row in pixels[y::down, x::right]
    )
    header = struct.pack(">IIBBBBB", *ART.size, 16, 2, 0, 0, 1)
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", header)
        + chunk(b"IDAT", zlib.compress(rows))
        + chunk(b"IEND", b"")
    )


FILES = {
    "profile": saved(ART, "PNG", icc_profile=profile_with_red_and_green_swapped()),
    "broken profile": saved(ART, "WEBP", lossless=True, icc_profile=b"not a profile"),
    "gamma": with_gamma(1),
    "interlaced": interlaced_in_16_bits(),
    "wide gray": saved(Image.fromarray(np.array([[9215, 60000], [60000, 30207]], np.uint16)), "PNG"),
    **{f"orientation {orientation}": turned(orientation) for orientation in range(1, 9)},
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_reads_as_in_the_program(name: str, tmp_path: Path) -> None:
    path = tmp_path / "picture"
    path.write_bytes(FILES[name])
    (expected,) = results_of("read", path)
    assert "grid" in expected
    assert minpaint.read(path).to_dict() == expected


def test_a_profile_is_applied_and_sixteen_bits_are_not_scrambled() -> None:
    plain = minpaint.read(ART).grid
    assert minpaint.read(FILES["interlaced"]).grid == plain
    assert minpaint.read(FILES["profile"]).grid != plain


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_damaged_file_raises_only_input_errors(kind: str) -> None:
    file = saved(ART, kind)
    with pytest.raises(minpaint.InputError):
        minpaint.read(file[: len(file) // 2])
    random = np.random.default_rng(1)
    refused = 0
    for _ in range(60):
        damaged = bytearray(file)
        damaged[random.integers(12, len(file))] = random.integers(256)
        try:
            minpaint.read(bytes(damaged))
        except minpaint.InputError:
            refused += 1
    assert refused > 0


def test_an_image_that_fails_to_load_is_an_input_error() -> None:
    file = saved(ART, "PNG")
    with Image.open(io.BytesIO(file[:-40])) as image, pytest.raises(minpaint.InputError):
        minpaint.read(image)
