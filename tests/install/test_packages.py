"""The files of a release solve a screenshot outside the checkout, and carry their licenses."""

import json
import re
import subprocess
import tarfile
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from trying import (
    BUILD,
    ROOT,
    RUNTIME,
    SCREENSHOT,
    SCREENSHOT_PAR,
    VERSION,
    check_program,
    check_screenshot,
    run,
)

PACKAGES = BUILD / "packages"
NPM_PACKAGE = PACKAGES / f"minpaint-{VERSION}.tgz"
# Ubuntu 22.04 has these, and docs/installing.md promises it.
OLDEST_RUNTIMES = {"GLIBC": (2, 35), "GLIBCXX": (3, 4, 30), "CXXABI": (1, 3, 13)}

# Words from each license, kept apart from licenses/list.json so that they check it.
EVERYWHERE = {"The minpaint authors", "Victor Zverovich", "Niels Lohmann"}
NATIVE = {"University of Cincinnati", "Public Software Group"}
PICTURES = {
    *("PNG Reference Library", "Mark Adler", "Independent JPEG Group", "Google Inc.", "Marti Maria Saguer"),
    *("Daniel Löbl", "Sean Barrett", "Bitstream", "Tavmjong Bah"),
}
PYTHON = {"Wenzel Jakob", "Thibaut Goetghebuer-Planchon"}
WEBASSEMBLY = {"Emscripten authors", "Rich Felker", "LLVM Exceptions"}
PAGE = {"Jake Archibald", "rich-harris/devalue", "Jason Miller", "Preact Team"}


def credited_in(notices: str) -> set[str]:
    return {
        words for words in EVERYWHERE | NATIVE | PICTURES | PYTHON | WEBASSEMBLY | PAGE if words in notices
    }


@pytest.fixture(scope="module", params=["deb", "archive"])
def prefix(request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The files of a package for Linux, unpacked."""
    folder = tmp_path_factory.mktemp("unpacked here")
    if request.param == "deb":
        run("dpkg-deb", "--extract", *PACKAGES.glob(f"minpaint_{VERSION}_*.deb"), folder)
    else:
        run("tar", "--extract", "--file", *PACKAGES.glob(f"minpaint-{VERSION}-linux-*.tar.gz"), "-C", folder)
    (top,) = folder.iterdir()
    return top


def test_a_linux_package_solves_a_screenshot_in_each_format(prefix: Path) -> None:
    check_program(prefix)
    for picture in (Path("shot.jpg"), Path("shot.webp")):
        Image.open(SCREENSHOT).convert("RGB").save(picture, quality=95)
        check_screenshot(prefix / "bin/minpaint", picture)


def test_a_linux_package_takes_only_the_runtimes_from_the_system(prefix: Path) -> None:
    for binary in (*prefix.glob("bin/*"), prefix / "lib/libminpaint_c.so"):
        loaded = re.findall(r"(\S+) => (.+) \(", run("ldd", binary))
        assert loaded
        outside = [name for name, path in loaded if not Path(path).resolve().is_relative_to(prefix)]
        assert [name for name in outside if not RUNTIME.match(name)] == []


def test_a_linux_package_needs_no_newer_runtimes_than_ubuntu_22_04_has(prefix: Path) -> None:
    headers = run("objdump", "--private-headers", *prefix.glob("bin/*"), *prefix.glob("lib/**/*.so*"))
    for runtime, oldest in OLDEST_RUNTIMES.items():
        needed = re.findall(rf"\b{runtime}_([\d.]+)", headers)
        assert max(tuple(map(int, version.split("."))) for version in needed) <= oldest


def test_the_deb_depends_only_on_what_ubuntu_22_04_starts_with() -> None:
    depends = run("dpkg-deb", "--field", *PACKAGES.glob("*.deb"), "Depends")
    needed = dict(re.findall(r"([^\s,]+)(?: \(>= (\S+)\))?", depends))
    ubuntu = {"libc6": "2.35", "libgcc-s1": "12", "libstdc++6": "12", "zlib1g": "1:1.2.11.dfsg"}
    assert needed.keys() == ubuntu.keys()
    for name, version in needed.items():
        run("dpkg", "--compare-versions", version, "le", ubuntu[name])


def test_a_linux_package_has_its_licenses(prefix: Path) -> None:
    notices = (prefix / "share/doc/minpaint/copyright").read_text()
    assert credited_in(notices) == EVERYWHERE | NATIVE | PICTURES
    included = " ".join(re.findall(r"^Includes (.*)", notices, re.M))
    for library in (prefix / "lib/minpaint").iterdir():
        name = re.sub(r"\d*\.so.*", "", library.name)
        assert name in included or name.removeprefix("lib") in included.split(), library.name


def test_the_wheel_has_its_licenses() -> None:
    (wheel,) = BUILD.glob("wheel/*.whl")
    notices = zipfile.Path(wheel, f"minpaint-{VERSION}.dist-info/licenses/NOTICES.txt").read_text("utf-8")
    assert credited_in(notices) == EVERYWHERE | NATIVE | PYTHON


def test_the_npm_package_has_its_licenses() -> None:
    with tarfile.open(NPM_PACKAGE) as package:
        notices = package.extractfile("package/dist/LICENSE")
        assert notices
        assert credited_in(notices.read().decode()) == EVERYWHERE | WEBASSEMBLY


def test_the_page_has_its_licenses_in_one_comment() -> None:
    notices, after = (BUILD / "web/index.html").read_text().rpartition("<!--")[2].split("-->")
    assert credited_in(notices) == EVERYWHERE | WEBASSEMBLY | PAGE
    assert (ROOT / "licenses/apache-2.0.txt").read_text() in notices
    assert after.split() == ["</body>", "</html>"]


def test_the_npm_package_solves_a_screenshot() -> None:
    Path("package.json").write_text("{}")
    run("npm", "install", "--offline", "--no-audit", NPM_PACKAGE)
    image = Image.open(SCREENSHOT).convert("RGBA")
    Path("pixels").write_bytes(image.tobytes())
    Path("solve.mjs").write_text(f"""
        import {{ readFileSync }} from 'node:fs';
        import {{ flood }} from 'minpaint';
        const pixels = {{ width: {image.width}, height: {image.height}, data: readFileSync('pixels') }};
        console.log(JSON.stringify(flood(pixels)));
    """)
    result = json.loads(run("node", "solve.mjs"))
    assert (result["status"], result["count"]) == ("optimal", SCREENSHOT_PAR)


def test_a_tag_for_another_version_is_refused() -> None:
    done = subprocess.run((ROOT / "scripts/package", "v0.0.1"), capture_output=True, text=True)
    assert done.returncode == 2
    assert f"the tag is v0.0.1, but the version is {VERSION}" in done.stderr
