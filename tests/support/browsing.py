"""A player at a real browser."""

import fracas
from fracas.match.draft import Draft


class Player:
    """Clicks what a bot would choose. It asks the server's own match only what to choose."""

    def __init__(self, page, lobby, bot="scripted"):
        self.page = page
        self.lobby = lobby
        self.bot = fracas.bot(bot, seed=1)
        self.kinds = set()

    def start(self, site, scenario, seats=None, **settings):
        self.page.goto(f"{site}/new/{scenario}")
        for side, seat in (seats or {}).items():
            self.page.select_option(f"[data-seat={side}]", seat)
        for name, value in settings.items():
            control = self.page.locator(f"[data-setting={name}] > :is(input, select)")
            if isinstance(value, bool):
                control.set_checked(value)
            elif isinstance(value, int):
                control.fill(str(value))
            else:
                control.select_option(value)
        self.click("text=Start the game")
        return self

    def visit(self, site, match):
        self.page.goto(f"{site}/games/{match.id}")
        self.wait()
        return self

    @property
    def id(self):
        return self.page.url.split("/")[4]

    @property
    def game(self):
        with self.lobby.match(self.id) as match:
            return match.game

    def wait(self):
        self.page.wait_for_selector("#table[aria-busy=false], .result")

    def click(self, selector):
        self.page.locator(selector).first.click()
        self.wait()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.wait()

    def pixel(self, x, y):
        """Where a point of the board, in squares or BDD, is on the screen."""
        script = """([x, y]) => {
            const matrix = document.querySelector("#board svg").getScreenCTM();
            const point = new DOMPoint(40 * x, 40 * y).matrixTransform(matrix);
            return [point.x, point.y];
        }"""
        return self.page.evaluate(script, [x, y])

    def click_at(self, x, y):
        self.page.mouse.click(*self.pixel(x, y))
        self.wait()

    def play_to_the_end(self):
        while not self.game.result:
            self.play_one_move()
        self.page.wait_for_selector(".result")

    def play_one_move(self):
        for option, point in self.one_move():
            if point:
                self.click_at(*point)
            else:
                self.click(f'[data-say="{option}"]')

    def one_move(self):
        """Yields each option for the caller to pick, with its point on the board if it has one."""
        answers = []
        while True:
            with self.lobby.match(self.id) as match:
                revision, draft = match.revision, Draft(match, answers)
                question, option = draft.game.question, self.bot.choose(draft.game)
                centre = 0.5 * (match.setup.document["rules"] == "grid")
                at = option.sort == "piece" and draft.game.pieces[str(option)].at
            self.kinds.add(question.kind)
            at = option.value if option.sort == "place" else at
            yield option, at and [value + centre for value in at]
            with self.lobby.match(self.id) as match:
                if match.revision != revision:
                    return
            assert not self.page.is_visible("#toast"), self.page.inner_text("#toast")
            answers.append(str(option))
