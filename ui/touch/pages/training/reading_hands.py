"""The wait while hands to deal again are read, which is done off the thread that draws."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from dealerbox.training.replay_practice import Recorded
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Dialog
from ui.touch.toolkit.pen import Pen

THREAD = "hands to deal again"


class ReadingHandsDialog(Dialog):
    """It gives way to `then(hands)`. If it is closed first, what was read is dropped."""

    title = "Deal it again"

    def __init__(
        self, read: Callable[[], list[Recorded]], then: Callable[[list[Recorded]], OnTap]
    ) -> None:
        self._read, self._then = read, then

    def opened(self) -> None:
        # A daemon thread, so that a long file cannot hold up a shutdown.
        threading.Thread(target=self._read_and_post, name=THREAD, daemon=True).start()

    def sheet_size(self, pen: Pen, most: Box) -> tuple[float, float]:
        return 420, 80

    def draw(self, pen: Pen, box: Box) -> None:
        pen.text(box, "Reading…", size=20, colour=theme.MUTED, align="centre")

    def _read_and_post(self) -> None:
        hands: Future[list[Recorded]] = Future()
        try:
            hands.set_result(self._read())
        except Exception as error:
            hands.set_exception(error)
        self.shell.post(partial(self._finish, hands))

    def _finish(self, hands: Future[list[Recorded]]) -> None:
        """A failure is raised again here, where the shell reports it as it does for any tap."""
        if self in self.shell.pages:
            self.shell.close(self)
            self.shell.perform(self._then(hands.result()))
