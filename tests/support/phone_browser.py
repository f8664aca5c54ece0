"""A player's phone in Chromium: a profile of its own, so a secret of its own, and a finger."""

import time

from tests.support.outside import ROOT
from tests.support.web_tables import PATIENCE_S

SIZES = {"small": (360, 640), "tall": (390, 844), "sideways": (844, 390), "big": (1920, 1080)}
# The page ignores a tap on buttons that have only just changed, and no person would be that quick.
READY = """() => !sending && inTouch && !document.body.classList.contains("sending") &&
  [...changedAt.values()].every(([, at]) => performance.now() - at > REACTION_MS)"""
LAYOUT_FAULTS = """() => {
  const top = document.querySelector("#sheet:not([hidden])") || document.body;
  const all = (selector) => [...top.querySelectorAll(selector)].filter((e) => e.offsetParent);
  const faults = [];
  const fault = (node, isSo, what) => isSo && faults.push(`${node.textContent} ${what}`);
  for (const node of all("h1, h2, p, bdi, button, .label, .seat > *, .card")) {
    const box = node.getBoundingClientRect();
    fault(node, box.left < 0 || box.right > innerWidth + 1, "is off the side");
    fault(node, node.clientWidth && node.scrollWidth > node.clientWidth + 1, "is cut");
    fault(node, parseFloat(getComputedStyle(node).fontSize) < 12, "is tiny");
  }
  for (const node of all("button")) {
    const box = node.getBoundingClientRect();
    const mustShow = node.closest("#moves") || node.dataset.id === "ok";
    fault(node, Math.min(box.width, box.height) < 43.5, "is hard to hit");
    fault(node, mustShow && (box.top < 0 || box.bottom > innerHeight), "needs scrolling");
  }
  return faults;
}"""


class BrowserPhone:
    def __init__(self, browser, url, meanwhile):
        """`meanwhile` is called while waiting, to let the box do its work."""
        width, height = SIZES["tall"]
        self.context = browser.new_context(viewport={"width": width, "height": height})
        self.page, self._meanwhile = self.context.new_page(), meanwhile
        self.errors, self.urls = [], []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("request", lambda asked: self.urls.append(asked.url))
        self.page.goto(url)

    def until(self, holds, what):
        give_up_at = time.monotonic() + PATIENCE_S
        while not holds():
            assert time.monotonic() < give_up_at, f"{what}: {self.page.inner_text('body')}"
            self._meanwhile()
            self.page.wait_for_timeout(30)
        return self

    def sees(self, words):
        return self.until(lambda: words in self.page.inner_text("body"), f"no {words!r}")

    def can_press(self, label):
        return self._button(label).count() > 0

    def press(self, *labels):
        for label in labels:
            self.until(
                lambda label=label: self.can_press(label) and self.page.evaluate(READY),
                f"no button {label!r}",
            )
            self._button(label).first.click()
            self.until(lambda: not self.page.evaluate("sending"), "no reply")
        return self

    def pick(self, cards):
        for card in cards.split():
            self.page.locator(f'[data-card="{card}"]').click()
        return self

    def look(self, name):
        """At every size. The pictures go to build/screenshots/phones."""
        self.page.evaluate("document.fonts.ready")
        for size, (width, height) in SIZES.items():
            self.page.set_viewport_size({"width": width, "height": height})
            self.page.screenshot(path=ROOT / "build/screenshots/phones" / f"{name}-{size}.png")
            assert self.page.evaluate(LAYOUT_FAULTS) == [], (name, size)
        return self

    def _button(self, label):
        asking = self.page.locator("#sheet").is_visible()
        within = self.page.locator("#sheet" if asking else "body")
        return within.get_by_role("button", disabled=False).filter(
            has=self.page.locator(".label").get_by_text(label, exact=True)
        )
