"""Bots such as users write, good and bad."""

import os
import random
import time


class Dabbler:
    def choose(self, game):
        return random.choice(game.question.options)


class Chatty(Dabbler):
    def __init__(self):
        print("thinking")


class Crasher:
    def choose(self, game):
        return 1 / 0


class Quitter:
    def choose(self, game):
        raise SystemExit(0)


class Cheat:
    def choose(self, game):
        return "[bold]win[/]"


class Fatal:
    def choose(self, game):
        os._exit(1)


class Sleeper:
    def choose(self, game):
        time.sleep(600)
