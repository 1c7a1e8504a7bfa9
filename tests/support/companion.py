"""Games at a real table, for the tests of the Referee and the Tracker."""

import json
import re
from html import unescape
from itertools import cycle

from axe_playwright_python.sync_playwright import Axe

from fracas.formats.assembly import load_setup
from fracas.match.companion_match import CompanionMatch
from fracas.match.seats import Companion

ANSWERS = r"data-answers='([^']*)'(?! aria-disabled)"
DOUBLE_TAP = 400
"""In milliseconds: a second tap on the same spot within this is ignored."""


def refereed(lobby, scenario="horde", rolls="typed", **settings):
    id = lobby.start(load_setup(scenario, settings), {}, Companion("referee", rolls))
    return CompanionMatch(lobby.store, id)


def tracked(lobby, scenario="horde", rolls="typed", owned=None, **settings):
    setup = load_setup(scenario, settings, tracker=True)
    return CompanionMatch(
        lobby.store, lobby.start(setup, {}, Companion("tracker", rolls, owned or {}))
    )


class Tracker:
    """Talks to the server as the Tracker's page does, and knows only what that is sent."""

    def __init__(self, client, id):
        self.client = client
        self.url = f"/api/games/{id}"
        self.view = client.get(self.url).json()

    def send(self, do, **more):
        body = {"do": do, "revision": self.view["revision"], "pending": self.view["pending"]}
        reply = self.client.post(f"{self.url}/tap", json=body | more)
        assert reply.status_code == 200, reply.text
        self.view = reply.json()
        return self

    def say(self, *answers):
        return self.send("say", pending={"answers": answers})

    def text(self, part="dock"):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.view[part])).split())

    def taps(self, chance):
        """Every tap on offer, but for going back."""
        page, pending = self.view["dock"] + self.view["camps"], self.view["pending"]
        found = [
            {"do": "say", "pending": {"answers": json.loads(answers)}}
            for answers in re.findall(ANSWERS, page)
        ]
        for fact, tick in re.findall(r'data-fact="([^"]*)" data-tick="([^"]*)"', page):
            ticks = pending["ticks"] | {unescape(fact): unescape(tick)}
            found.append({"do": "look", "pending": {"ticks": ticks}})
        if hurt := re.findall(r'data-hurt="([^"]*)"', page):
            found.append({"do": "look", "pending": {"hurt": chance.choice(hurt)}})
        for dice in re.findall(r'data-dice="(\d+)"', page):
            found.append({"do": "roll", "faces": [chance.randint(1, 6) for _ in range(int(dice))]})
        return found

    def wander(self, chance, most):
        """Yields after each random tap."""
        for _ in range(most):
            if "See the result" in self.view["dock"]:
                return
            taps = self.taps(chance) or [{"do": "roll"}]
            tap = chance.choice(taps)
            assert self.send(**tap).view["refusal"] == "", tap
            yield

    def until(self, text):
        """Goes on by the plainest taps. The first side wins any roll-off."""
        faces = cycle([6, 1])
        for _ in range(200):
            if text in self.text():
                return self
            if dice := re.findall(r'data-dice="(\d+)"', self.view["dock"]):
                self.send("roll", faces=[next(faces)] * int(dice[0]))
            else:
                self.say(
                    *json.loads(re.findall(ANSWERS, self.view["camps"] + self.view["dock"])[-1])
                )
        raise AssertionError(f"{text!r} never came")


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

    def small_targets(self):
        return self.page.evaluate("""() => [...document.querySelectorAll("button, a.button")]
            .filter((one) => one.checkVisibility())
            .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44)
            .map((one) => one.outerHTML)""")

    def barriers(self):
        """What axe finds wrong with the page."""
        found = Axe().run(self.page, options={"resultTypes": ["violations"]}).response["violations"]
        return [(one["id"], [node["html"][:120] for node in one["nodes"][:3]]) for one in found]
