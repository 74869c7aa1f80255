"""Each way to install gives something that solves a board outside the checkout."""

import importlib.metadata
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from trying import (
    BUILD,
    ROOT,
    RUNTIME,
    VERSION,
    check_checker,
    check_program,
    check_screenshot,
    needed_libraries,
    run,
)

CONSUMER = Path(__file__).parent / "consumer"
EMBED = ROOT / "examples/embed"
BUILD_REQUIREMENTS = ("scikit-build-core", "nanobind", "packaging", "pathspec", "typing_extensions")
FRONT_END_LIBRARIES = ("CLI11", "fmt", "JPEG", "nlohmann_json", "PkgConfig", "PNG", "ZLIB")


@pytest.fixture(scope="module")
def git_url(tmp_path_factory: pytest.TempPathFactory) -> str:
    """A repository of the files as they stand, committed or not."""
    folder = tmp_path_factory.mktemp("repository")
    run("git", "init", "--initial-branch=main", folder)
    git = ("git", f"--git-dir={folder / '.git'}", f"--work-tree={ROOT}")
    run(*git, "add", "--all", ROOT)
    author = ("-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false")
    run(*git, *author, "commit", "--no-verify", "--message=Snapshot")
    return folder.as_uri()


def configure_consumer(folder: Path, *options: str) -> None:
    hidden = (f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in FRONT_END_LIBRARIES)
    shutil.copy(EMBED / "solve.c", shutil.copytree(CONSUMER, "consumer", dirs_exist_ok=True))
    run("cmake", "-S", "consumer", "-B", folder, *hidden, *options)


def check_consumer(folder: Path, *options: str) -> None:
    configure_consumer(folder, *options)
    run("cmake", "--build", folder)
    assert run(folder / "consumer") == "2 optimal\n"


def check_python(requirement: str | Path) -> Path:
    """Installs it in a new virtual environment, which it returns."""
    venv = Path("venv").resolve()
    run(sys.executable, "-m", "venv", venv)
    run(venv / "bin/pip", "install", requirement)
    script = (
        "import importlib.metadata, minpaint; result = minpaint.flood(['RRG', 'B.G'], target='G');"
        "print(result.count, result.status, minpaint.__version__, importlib.metadata.version('minpaint'))"
    )
    assert run(venv / "bin/python", "-c", script).split() == ["2", "optimal", VERSION, VERSION]
    return venv


def zip_as_wheel(name: str, folder: Path) -> None:
    """An installed package, for pip to find where there is no index."""
    package = importlib.metadata.distribution(name)
    file = folder / f"{name.replace('-', '_')}-{package.version}-py3-none-any.whl"
    with zipfile.ZipFile(file, "w", strict_timestamps=False) as wheel:
        for path in package.files or ():
            if path.parts[0] != ".." and path.suffix != ".pyc" and Path(path.locate()).is_file():
                wheel.write(path.locate(), path)


def test_an_installed_tree_serves_the_program_and_find_package_even_when_moved(tmp_path: Path) -> None:
    run("cmake", "--install", BUILD, "--prefix", tmp_path / "first")
    prefix = (tmp_path / "first").rename(tmp_path / "moved here")
    check_program(prefix)
    check_consumer(tmp_path / "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    assert json.loads(run(tmp_path / "build/c_consumer"))["result"]["count"] == 2
    assert f"minpaint_DIR:PATH={prefix}/" in (tmp_path / "build/CMakeCache.txt").read_text()


@pytest.mark.skipif(not shutil.which("dpkg"), reason="this system has no dpkg")
def test_the_deb_installs_and_declares_each_library_that_it_needs(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path)
    (deb,) = tmp_path.glob(f"minpaint_{VERSION}_*.deb")
    # dpkg checks the dependencies against this system's packages, but writes only under `root`.
    root = tmp_path / "root"
    (root / "var/lib/dpkg/info").mkdir(parents=True)
    (root / "var/lib/dpkg/updates").mkdir()
    shutil.copy("/var/lib/dpkg/status", root / "var/lib/dpkg")
    unprivileged = ("--force-not-root", "--force-bad-path", f"--log={tmp_path / 'log'}")
    # `root` has no shell for the package's script, and the system's cache of libraries is not the test's.
    ldconfig = tmp_path / "ldconfig"
    ldconfig.write_text('#!/bin/sh\ntouch "$0-was-run"\n')
    ldconfig.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    run(
        "dpkg",
        f"--root={root}",
        *unprivileged,
        "--force-script-chrootless",
        "--no-triggers",
        "--install",
        deb,
    )
    assert (tmp_path / "ldconfig-was-run").exists()
    check_program(root / "usr")
    check_consumer(tmp_path / "build", f"-DCMAKE_PREFIX_PATH={root / 'usr'}")

    declared = {item.split()[0] for item in run("dpkg-deb", "--field", deb, "Depends").split(",")}
    needed = needed_libraries(root / "usr/bin/minpaint")
    assert any(name.startswith("libpng") for name in needed)
    for library in needed:
        owners = {line.split(":")[0] for line in run("dpkg-query", "--search", f"*/{library}").splitlines()}
        assert owners & declared, f"{library} is in none of {declared}"


def test_fetch_content_builds_the_solvers_with_no_other_library(tmp_path: Path, git_url: str) -> None:
    options = (f"-DMINPAINT_GIT={git_url}", f"-DFETCHCONTENT_BASE_DIR={tmp_path}")
    configure_consumer(tmp_path / "clone", *options)
    # Built from inside the clone, the sources have the paths and flags that ccache knows.
    as_release = ("-DCMAKE_BUILD_TYPE=Release", "-DMINPAINT_WERROR=ON", "-DCMAKE_UNITY_BUILD=ON")
    check_consumer(tmp_path / "minpaint-src/build", *options, *as_release)


def test_the_wheel_needs_no_other_package_or_library() -> None:
    (wheel,) = BUILD.glob("wheel/minpaint-*.whl")
    venv = check_python(wheel)
    check_checker(venv / "bin")
    (package,) = venv.glob("lib/python*/site-packages/minpaint")
    assert {"py.typed", "_core.pyi"} <= {file.name for file in package.iterdir()}
    (module,) = package.glob("_core.*.so")
    assert [name for name in needed_libraries(module) if not RUNTIME.match(name)] == []

    command = (venv / "bin/minpaint-dask", "boards", "tcp://127.0.0.1:1", "--output", "results")
    without_dask = subprocess.run(command, capture_output=True, text=True)
    assert without_dask.returncode == 2
    assert "minpaint[dask]" in without_dask.stderr


@pytest.fixture
def _with_no_libraries(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Their headers are broken, and CMake does not find them."""
    for header in ("fmt/format.h", "nlohmann/json.hpp", "CLI/CLI.hpp", "utf8proc.h"):
        path = tmp_path / "broken" / header
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("#error this header is the system's\n")
    # These are searched after a target's own folders, and before the system's.
    monkeypatch.setenv("CPLUS_INCLUDE_PATH", str(tmp_path / "broken"))
    hidden = [
        f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("fmt", "nlohmann_json", "CLI11", "utf8proc")
    ]
    archives = os.environ["MINPAINT_LOCAL_ARCHIVES"].splitlines()
    monkeypatch.setenv("CMAKE_ARGS", shlex.join([*hidden, *archives, "-DCMAKE_UNITY_BUILD_BATCH_SIZE=16"]))


@pytest.mark.usefixtures("_with_no_libraries")
def test_pip_installs_from_a_git_url_with_only_a_compiler(
    tmp_path: Path, git_url: str, monkeypatch: pytest.MonkeyPatch
) -> None:
    wheels = tmp_path / "wheels"
    wheels.mkdir()
    for name in (*BUILD_REQUIREMENTS, "pillow"):
        zip_as_wheel(name, wheels)
    monkeypatch.setenv("PIP_FIND_LINKS", os.fspath(wheels))
    monkeypatch.setenv("SKBUILD_CMAKE_BUILD_TYPE", "None")  # Optimizing would take minutes more.
    venv = check_python(f"minpaint[pictures] @ git+{git_url.replace('file://', 'file://localhost')}")
    check_screenshot(venv / "bin/minpaint")


def test_an_archive_with_another_hash_is_refused(tmp_path: Path) -> None:
    archive = shutil.make_archive(str(tmp_path / "fmt"), "gztar", CONSUMER)
    options = ("-DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON", f"-DMINPAINT_FMT_URL={archive}")
    done = subprocess.run(("cmake", "-S", ROOT, "-B", "build", *options), capture_output=True, text=True)
    assert done.returncode != 0
    assert "does not match expected value" in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("pretence", "advice"),
    [
        (
            "set(CMAKE_CXX_COMPILER_ID GNU)\nset(CMAKE_CXX_COMPILER_VERSION 10.5)",
            "minpaint needs GNU C++ 11 or later, not 10.5",
        ),
        ("set(CMAKE_CXX_COMPILER_ID MSVC)", "install the Python package under WSL"),
        ("set(ANDROID ON)\nset(CMAKE_DISABLE_FIND_PACKAGE_Iconv ON)", "set ANDROID_PLATFORM=28"),
    ],
)
def test_a_toolchain_that_cannot_serve_gets_one_error(tmp_path: Path, pretence: str, advice: str) -> None:
    (tmp_path / "other.cmake").write_text(pretence)
    command = ("cmake", "-S", ROOT, "-B", "build", f"-DCMAKE_PROJECT_INCLUDE={tmp_path / 'other.cmake'}")
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.stderr.count("CMake Error") == 1
    assert advice in " ".join(done.stderr.split())


@pytest.fixture
def installed(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    prefix = tmp_path / "prefix"
    run("cmake", "--install", BUILD, "--prefix", prefix)
    monkeypatch.setenv("LD_LIBRARY_PATH", str(prefix / "lib"))
    return prefix


def test_the_c_library_exports_its_header_and_needs_only_the_compiler_s(installed: Path) -> None:
    library = installed / "lib/libminpaint_c.so"
    declared = re.findall(r"^MINPAINT_API .*?(\w+)\(", (installed / "include/minpaint.h").read_text(), re.M)
    exported = run("nm", "--dynamic", "--defined-only", "--just-symbols", library).split()
    assert sorted(exported) == sorted(declared)
    assert [name for name in needed_libraries(library) if not RUNTIME.match(name)] == []


def test_the_c_example_runs(installed: Path) -> None:
    strictly = ("-std=c89", "-Wall", "-Wextra", "-pedantic", "-Werror")
    run("cc", *strictly, EMBED / "solve.c", f"-I{installed}/include", f"-L{installed}/lib", "-lminpaint_c")
    result = json.loads(run("./a.out", "RGB/GBR"))["result"]
    assert (result["status"], result["count"]) == ("optimal", 3)


@pytest.mark.usefixtures("installed")
def test_the_c_sharp_example_runs() -> None:
    run("mcs", "-warnaserror", "-out:example.exe", EMBED / "Minpaint.cs")
    result = json.loads(run("mono", "example.exe"))["result"]
    assert (result["count"], result["hint"]) == (2, result["moves"][0])


def test_the_static_c_library_serves_the_c_sharp_example_as_on_ios(tmp_path: Path) -> None:
    # Loaded into the process before it starts, the library is part of the app as far as C# can tell.
    whole = ("-Wl,--whole-archive", BUILD / "libminpaint_c_static.a", "-Wl,--no-whole-archive")
    run("c++", "-shared", "-Wl,--no-undefined", *whole, "-lutf8proc", "-o", "app.so")
    run("mcs", "-warnaserror", "-define:UNITY_IOS", "-out:example.exe", EMBED / "Minpaint.cs")
    reply = run("env", f"LD_PRELOAD={tmp_path / 'app.so'}", "mono", "example.exe")
    assert json.loads(reply)["result"]["count"] == 2


@pytest.mark.usefixtures("installed")
def test_the_java_example_runs() -> None:
    jna = "/usr/share/java/jna.jar"
    run(
        "javac", "-Xlint:all", "-Werror", "-encoding", "UTF-8", "-cp", jna, "-d", ".", EMBED / "Minpaint.java"
    )
    assert run("java", "-cp", f"{jna}:.", "Minpaint").split() == ["3", "2"]
