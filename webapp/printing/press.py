"""Draws long PDFs in a process of their own, at low priority.

Drawing is pure Python. In a server's process it would hold the interpreter for seconds, and every
phone's small requests would wait their turn behind it.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from pickle import dumps, loads

from printables.document import Printout
from printables.errors import PrintError

# Up to here, drawing takes less time than starting a process.
SHORT_PAGES = 12
REFUSED = 3
# A function with its arguments, which unlike a printout can be pickled.
Order = Callable[[], Printout]


def press(order: Order, printout: Printout) -> bytes:
    """The PDF of a printout, given the order that it came from."""
    if len(printout.pages) <= SHORT_PAGES:
        return printout.pdf()
    command = [sys.executable, "-P", "-m", __name__]
    child = subprocess.run(command, input=dumps(order), stdout=subprocess.PIPE)
    if child.returncode == REFUSED:
        raise PrintError(child.stdout.decode())
    child.check_returncode()
    return child.stdout


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)
    try:
        sys.stdout.buffer.write(loads(sys.stdin.buffer.read())().pdf())
    except PrintError as refusal:
        sys.stdout.buffer.write(str(refusal).encode())
        sys.exit(REFUSED)
