"""Arguments in, an exit status out. It loads without Dask, so that it can say what to install."""

import argparse
import signal
import sys
from collections import Counter
from pathlib import Path

from .. import _core
from .._notes import InputError

# Those of `minpaint flood` that make no sense for a batch of text on a cluster.
_LEFT_OUT = ("moves", "threads", "crop", "colors", "certificate", "brief", "hint", "caption")
_MEMORY_HELP = "Memory for each worker, as 512M or 4G (default: half of its limit in Dask)"


def main() -> int:
    options = vars(_parser().parse_args())
    own = ("boards", "scheduler", "output", "certificate", "vouch")
    boards, scheduler, output, certificates, vouch = (options.pop(key) for key in own)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        from .run import Run

        run = Run(output, certificates, options, vouch=vouch)
        run.solve(boards, scheduler)
    except ModuleNotFoundError as error:
        return _stop(f"{error}: it needs minpaint[dask], here and on the scheduler and every worker", 2)
    except KeyboardInterrupt:
        return _stop("stopped; the same command resumes", 130)
    except ConnectionError as error:
        return _stop(f"{error}; the same command resumes", 2)
    except InputError as error:
        return _stop(error._with_flags or str(error), 2)
    except OSError as error:
        return _stop(str(error), 2)
    print(", ".join(f"{count} {status}" for status, count in run.statuses.most_common()), file=sys.stderr)
    return _exit_status(run.statuses)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="minpaint-dask",
        description="Solves a batch on a Dask cluster, and writes the lines of `minpaint flood --json`.",
        allow_abbrev=False,
    )
    parser.add_argument("boards", metavar="BOARDS", type=Path, help="a file of boards, such as JSON Lines")
    parser.add_argument("scheduler", metavar="SCHEDULER", help="its address, as tcp://HOST:PORT")
    parser.add_argument(
        "-o",
        "--output",
        metavar="FILE",
        type=Path,
        required=True,
        help="for the results; resumed if it exists",
    )
    parser.add_argument(
        "--certificate", metavar="FILE", type=Path, help="for proofs that minpaint-check verifies"
    )
    parser.add_argument(
        "--vouch",
        action="store_true",
        help="take results that name no problem to be of these boards and options",
    )
    for name, placeholder, meaning in _core.options_of("flood"):
        flag = "--" + name.replace("_", "-")
        if name in _LEFT_OUT:
            continue
        if not placeholder:
            parser.add_argument(flag, action="store_true", help=meaning)
        else:
            parser.add_argument(
                flag, metavar=placeholder, help=_MEMORY_HELP if name == "memory_limit" else meaning
            )
    parser.add_argument("--version", action="version", version=f"minpaint {_core.version}")
    return parser


def _stop(message: str, status: int) -> int:
    print(f"minpaint-dask: {message}", file=sys.stderr)
    return status


def _exit_status(statuses: Counter[str]) -> int:
    gravest_first = {"error": 2, "unknown": 3, "infeasible": 1}
    return next((status for name, status in gravest_first.items() if statuses[name]), 0)
