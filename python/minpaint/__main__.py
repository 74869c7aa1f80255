"""The `minpaint` command, which is the command line itself."""

import os
import sys

from . import _core


def main() -> int:
    return _core.command_line([os.fsencode(word) for word in sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
