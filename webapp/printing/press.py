"""Drawing from an order. This is for older callers: the app uses `jobs`."""

from collections.abc import Callable

from printables.document import Printout

# Up to here a printout is drawn as it stands. Past it, it is built afresh from its order.
SHORT_PAGES = 12
REFUSED = 3
# A function with its arguments, which unlike a printout can be pickled.
Order = Callable[[], Printout]


def draw_order(order: Order) -> bytes:
    return order().pdf()


def press(order: Order, printout: Printout) -> bytes:
    """The PDF of a printout, given the order that it came from."""
    return printout.pdf() if len(printout.pages) <= SHORT_PAGES else draw_order(order)
