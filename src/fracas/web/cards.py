"""A piece's card, in a game or outside one."""

from markupsafe import Markup

from fracas.core.pieces import Piece
from fracas.draw.painter import colour_of
from fracas.web.looks.look import Look
from fracas.web.rendering import render


def card(look: Look, piece: Piece, in_game: bool = True) -> Markup:
    kinds = look.setup.item_kinds
    return render(
        look.card_template,
        in_game=in_game,
        piece=piece,
        look=look,
        colour=colour_of(look.setup, piece.side),
        sheet=look.painter.sheet(piece.profile.name),
        prey=look.painter.prey(piece),
        carried=[kinds[item.kind].title for item in look.battle.carried(piece)],
        **look.card(piece),
    )
