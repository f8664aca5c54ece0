"""The picture of this table's etiquette, for whoever wants it again after the first hand."""

from dealerbox.present.pages.etiquette import Etiquette, etiquette
from ui.touch.components.etiquette_picture import draw_etiquette
from ui.touch.toolkit import theme
from ui.touch.toolkit.box import Box
from ui.touch.toolkit.page import Page, PageHost
from ui.touch.toolkit.pen import Pen

TOUCH_ONLY = "This table has no sensors, so deal and bet as you always do, and tap each move."


def table_etiquette(shell: PageHost) -> Etiquette | None:
    """For the sensors that are connected now."""
    rig = shell.live.rig
    if rig is None:
        return None
    zones = (*rig.antennas, *rig.scales, *rig.switches)
    return etiquette(shell.frame, zones, buttons=bool(rig.buttons))


class EtiquettePage(Page):
    title = "Etiquette"
    subtitle = "How to deal and bet so that the sensors can follow"

    def draw(self, pen: Pen, box: Box) -> None:
        if shown := table_etiquette(self.shell):
            draw_etiquette(pen, box.middle(box.w, min(box.h, 380)), shown)
        else:
            pen.text(box, TOUCH_ONLY, size=22, align="centre", wrap=True, colour=theme.MUTED)
