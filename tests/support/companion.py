"""Games at a real table, for the tests of the Referee and the Tracker."""

from axe_playwright_python.sync_playwright import Axe

from fracas.formats.assembly import load_setup
from fracas.match.companion_match import CompanionMatch
from fracas.match.seats import Companion

DOUBLE_TAP = 400
"""In milliseconds: a second tap on the same spot within this is ignored."""


def refereed(lobby, scenario="horde", rolls="typed", **settings):
    id = lobby.start(load_setup(scenario, settings), {}, Companion("referee", rolls))
    return CompanionMatch(lobby.store, id)


def tap_on(match, bot, chance):
    """Whatever the Referee is waiting for: a bot's move, a tap, real dice or a choice."""
    if match.awaits_bot:
        match.advance()
    elif match.is_held:
        match.go_on()
    elif match.awaits_dice:
        match.roll([chance.randint(1, 6) for _ in range(match.game.question.dice)])
    else:
        match.play([str(bot.choose(match.game))])


class Phone:
    """Taps as a finger does, counting the taps."""

    def __init__(self, page):
        self.page = page
        self.taps = 0
        self._last = None

    def visit(self, site, match):
        self.page.goto(f"{site}/games/{match.id}")
        return self.wait()

    def wait(self):
        self.page.wait_for_selector("[data-game][aria-busy=false]")
        return self

    def tap(self, *selectors):
        for selector in selectors:
            target = self.page.locator(selector).locator("visible=true").first
            box = target.bounding_box()
            middle = complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            if self._last is not None and abs(middle - self._last) < 60:
                self.page.wait_for_timeout(DOUBLE_TAP)
            target.tap()
            self._last, self.taps = middle, self.taps + 1
            self.wait()

    def barriers(self):
        """What axe finds wrong with the page."""
        found = Axe().run(self.page, options={"resultTypes": ["violations"]}).response["violations"]
        return [(one["id"], [node["html"][:120] for node in one["nodes"][:3]]) for one in found]
