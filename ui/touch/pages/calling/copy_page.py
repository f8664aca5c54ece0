"""A copy of a game, changed and saved under a name of its own."""

from collections.abc import Callable
from functools import partial

from dealerbox.present.pages.calling.call_draft import CallDraft
from dealerbox.present.pages.calling.copy_form import (
    CopyDraft,
    choose_in_copy,
    copy_form,
    copy_title,
    save_copy,
)
from dealerbox.present.pages.calling.model import ChoiceId, Form
from ui.touch.components.keyboard import TextDialog
from ui.touch.pages.calling.form_page import FormPage
from ui.touch.toolkit.on_tap import OnTap
from ui.touch.toolkit.page import Page

MOST_LETTERS = 30


class CopyPage(FormPage):
    """Once the game is saved, `call_page` gives the page to deal it from."""

    finish_label = "Save as…"

    def __init__(self, draft: CopyDraft, call_page: Callable[[CallDraft], Page]) -> None:
        super().__init__()
        self.title = copy_title(draft)
        self._draft, self._call_page = draft, call_page

    def form(self) -> Form:
        return copy_form(self.frame, self._draft)

    def choose(self, choice: ChoiceId) -> None:
        self._draft = choose_in_copy(self._draft, choice)

    def finish(self, form: Form) -> OnTap:
        if form.trouble:
            return None
        return partial(TextDialog, "What is it called?", self._save, "", MOST_LETTERS)

    def _save(self, name: str) -> None:
        saved = save_copy(self.shell.live.table.catalogue, self._draft, name)
        self.shell.home()
        self.shell.open("call")
        self.shell.open(self._call_page(saved))
        self.shell.toast(f"{name} is saved.", trouble=False)
