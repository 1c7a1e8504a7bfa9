"""Recognising, in a figure's printed words, what the grid rules play."""

import re
from dataclasses import dataclass, field

from fracas.formats import grid
from fracas.formats.importers.values import key_of, whole
from fracas.grid.grenades import GRENADES
from fracas.grid.powers import POWERS

OTHER_NAMES = {
    "earthboundneutralized": "earthbound",
    "psychicblast": "penetrating_psychic_blast",
    "phasing": "phasing_teleport",
    "flight": "wing",
    "swim": "dolphin",
    "duoattack": "duo",
    "moveattack": "transporter",
    "giantsize": "giant",
    "colossalsize": "colossal",
    "tinysize": "tiny",
    "coalitionoforderedgovernments": "cog",
    "locust": "locust_horde",
}
NAMES = {key_of(name): name for name in POWERS} | {
    key: name for key, name in OTHER_NAMES.items() if name in POWERS
}
KINDS = "|".join(kind.name for kind in GRENADES)
GRENADE_KIND = re.compile(rf"\b({KINDS})\b(?! cloud| terrain| marker)", re.I)
GRENADE_WORDS = re.compile(rf"(?:\b(?:{KINDS}|grenades?|pool|and|or)\b|[\W\d])*", re.I)
GRENADE_POOL = re.compile(r"grenade pool\W{0,3}?\+ ?([0-9]{1,2})\b", re.I)
SENTENCE_END = re.compile(r"(?<=[a-z)]{2})\.(?: |$)|//")
GRANT = re.compile(r"(?P<subject>.{1,80}?) (?:can use|possesses) (?P<names>.+)", re.I)
PRONOUNS = {"this", "character", "he", "she", "it", "they", "also", "non", "optional"}


def known_as(text: object, among: list[str]) -> str | None:
    name = NAMES.get(key_of(text))
    return name if name in among else None


@dataclass
class Meaning:
    """What the rules can play of one trait or special power."""

    abilities: list[str] = field(default_factory=list)
    throws: list[str] = field(default_factory=list)
    grenades: int = 0
    is_whole: bool = False


def meaning_of(name: str, text: str, owner: str) -> Meaning:
    """Only the opening sentences can grant a power: a later one may hang on a condition."""
    if grenades := _grenade_trait(name, text):
        return grenades
    meaning = Meaning()
    unstopped = text.removeprefix("STOP.")
    for sentence in filter(str.strip, SENTENCE_END.split(unstopped or name)):
        if not (granted := _granted(sentence.strip(), owner)):
            return meaning
        meaning.abilities += granted
    meaning.is_whole = bool(meaning.abilities) and unstopped == text
    return meaning


def _granted(sentence: str, owner: str) -> list[str]:
    """For `Stealth, Flurry` and `Ada can use Stealth and the Carry ability`, and nothing more."""
    if grant := GRANT.fullmatch(sentence):
        if not _terms(grant["subject"]) <= _terms(owner) | PRONOUNS:
            return []
        sentence = grant["names"]
    names = []
    sentence = sentence.lower().replace("move and attack", "move attack")
    for phrase in filter(str.strip, re.split(r"[,;&]|\band\b", sentence)):
        bare = re.sub(r"\b(the|combat abilit(y|ies)|abilit(y|ies)|symbol)\b", "", phrase)
        if (name := known_as(bare, grid.DIAL_POWERS + grid.COMBAT_SYMBOLS)) is None:
            return []
        names.append(name)
    return names


def _terms(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower().replace(".", "")))


def _grenade_trait(name: str, text: str) -> Meaning | None:
    """Many special powers are called grenades. A real one names the pool, or says nothing else."""
    both = f"{name} {text}"
    if "grenade" not in both.lower():
        return None
    is_bare = bool(GRENADE_WORDS.fullmatch(text or name))
    if not (is_bare or "grenade pool" in both.lower()):
        return None
    throws = [kind.lower() for kind in GRENADE_KIND.findall(both)]
    pool = GRENADE_POOL.search(both)
    is_plain = is_bare or bool(GRENADE_WORDS.fullmatch(name))
    grenades = whole(pool[1]) if pool else None
    return Meaning([], throws, grenades or 0, is_plain and bool(throws or pool))
