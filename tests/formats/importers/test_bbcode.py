import re

import pytest
from support.owned import BBCODE, bb_click, document, findings, not_modelled

SECOND = BBCODE.replace("zz002", "zz003").replace("Señor", "Lady")


def test_a_dial():
    sheet = document(BBCODE)
    assert list(findings(BBCODE)[0].documents) == ["zz002_senor_moth_65"]
    assert (sheet["name"], sheet["points"], sheet["range"], sheet["bolts"]) == (
        "Señor Moth",
        65,
        6,
        2,
    )
    assert (sheet["team"], sheet["symbols"]) == ("cog", ["wing", "indomitable"])
    assert sheet["keywords"] == ["Animal", "Monster"]
    assert [list(one.values()) for one in sheet["dial"]] == [
        [9, 10, 17, 3, ["running_shot", "toughness", "perplex", "shape_change"]],
        [8, 9, 16, 2, ["stealth", "blades_claws_fangs", "probability_control"]],
    ]
    assert not_modelled(sheet) == {
        "Drawn: To Lamps": "Once a game, place Señor Moth beside any light object.",
        "Night Shift team ability": "It has no effect in play.",
    }


@pytest.mark.parametrize(
    "post",
    [
        re.sub(r"\[[^\]]*\]|:bolt:", lambda tag: tag[0].upper(), BBCODE),
        f"[b]Hi all[/b], my 2 cents.\nPoints: he is cheap.\n\n{BBCODE}\nThoughts? (Edit) typo\n",
        f"Look at this one:\n{BBCODE}\nRange: could be better\n[b]Signed[/b]",
        f"[quote=someone]{BBCODE}[/quote]",
        BBCODE.replace("\n", "\n\n"),
        BBCODE.replace("[click]", "\n  [click]"),
        BBCODE.replace("=gray]", '="Grey"]'),
    ],
)
def test_a_forum_post_reads_as_the_bare_dial(post):
    assert document(post) == document(BBCODE)


def test_a_cut_anywhere_in_the_last_dial_is_reported_and_spares_the_first():
    for end in range(SECOND.index("Range"), SECOND.index("[/dial]") + 6):
        first, second = findings(f"{BBCODE}\n{SECOND[:end]}")
        assert first.documents == findings(BBCODE)[0].documents
        assert second.error == "file, line 10 (Lady Moth): is cut off: there is no [/dial]"


def test_a_bad_click_is_named():
    broken = BBCODE.replace("[/header]", "[/header]" + bb_click("none 8", "none 9"))
    errors = [one.error for one in findings(broken + SECOND)]
    assert errors == ["file, line 1 (Señor Moth): click 1 has 2 slots, not 4", ""]
