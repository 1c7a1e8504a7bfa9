"""A scenario that is over in moments, for the tests of the lab."""

HOSTILE = "=1+1 </script><img src=x onerror=alert(1)> <a href='//x'>[b]{{7*7}}"

BRAWL = """\
# A brawl in a cupboard.
title = "Brawl"
rules = "grid"
points = 100

[map]
name = "Cupboard"
map = ["....", "....", "....", "...."]
areas = { north = [[0, 0, 3, 0]], south = [[0, 3, 3, 3]] }

[figures.ant]
name = "Ant"
points = 10
range = 4
dial = [{ speed = 4, attack = 9, defense = 16, damage = 1 }]   # one click

[figures.bee]
name = "Bee"
points = 10
range = 4
dial = [{ speed = 4, attack = 9, defense = 16, damage = 1 }]

[sides.red]
actions = 3
force = ["ant", "ant", "ant"]

[sides.blue]
actions = 3
force = ["bee", "bee", "bee"]

[last_standing]
rounds = 30   # the bell

[settings.aim]   # how well ants shoot
path = "figures.ant.dial.1.attack"
default = 9   # a guess
most = 20
"""


def brawl(folder, text=BRAWL):
    path = folder / "brawl.toml"
    path.write_text(text, encoding="utf-8")
    return path


def hostile(folder):
    """With text that would be markup, or a formula, wherever it was not kept as text."""
    text = BRAWL.replace('"Brawl"', f'"{HOSTILE}"').replace('"Ant"', f'"{HOSTILE}"')
    return brawl(folder, text.replace("[sides.red]", f'[sides.red]\ntitle = "{HOSTILE}"'))
