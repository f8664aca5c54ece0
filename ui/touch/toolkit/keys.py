"""A real keyboard, for whoever runs the box on a laptop."""

from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import PageHost

BACKSPACE, ESCAPE, ENTERS = 8, 27, (13, 271)


class Keys:
    """To mix into a page with keys of its own. While it is on top, real keys do the same."""

    shell: PageHost

    def typed(self, key: str) -> None:
        """One character, or "Del"."""
        raise NotImplementedError

    def entered(self) -> OnTap:
        """What a tap on its OK button does."""
        raise NotImplementedError

    def opened(self) -> None:
        from kivy.core.window import Window  # importing it opens the window

        Window.bind(on_textinput=self._on_text, on_key_down=self._on_key)

    def closed(self) -> None:
        from kivy.core.window import Window

        Window.unbind(on_textinput=self._on_text, on_key_down=self._on_key)

    def _on_text(self, _window: object, text: str) -> None:
        for key in text:
            self._press(key)

    def _on_key(self, _window: object, code: int, *_: object) -> None:
        if code == BACKSPACE:
            self._press("Del")
        elif code in ENTERS:
            self._press("OK")
        elif code == ESCAPE:
            self._press("Back")

    def _press(self, key: str) -> None:
        top = self.shell.pages[-1]
        if not isinstance(top, Keys) or top is not self or self.shell.busy:
            return
        if key == "OK":
            self.shell.perform(self.entered())
        elif key == "Back":
            top.back()
        else:
            self.typed(key)
        self.shell.wake()
