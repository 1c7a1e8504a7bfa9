"""The actions that every model has: move, attack, pick up and drop."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fracas.core.choices import PIECE, PLACE, choice_of, sort_of, value_of
from fracas.core.items import Item
from fracas.core.pieces import NOBODY
from fracas.core.places import NOWHERE
from fracas.core.questions import Question, Topic
from fracas.table import combat
from fracas.table.action import Action
from fracas.table.models import Model
from fracas.table.spots import Marks
from fracas.table.state import TableState
from fracas.table.walks import item_slot

DESTINATION: Final = Topic("destination", "{about}: choose where {piece} goes.")
TARGET: Final = Topic("target", "{about}: choose a target for {piece}.")
ITEM: Final = Topic("item", "Choose what {piece} picks up.")


def strikes_on_leaving(foe: Model, model: Model, to: i64) -> bool:
    """T9: whether an enemy gets a parting attack as the model goes `to` a place, or NOWHERE."""
    stays = to != NOWHERE and model.touches(to, foe)
    return model.touches(model.at, foe) and foe.has_melee and not stays


def suffer_parting_attacks(battle: TableState, model: Model, to: i64) -> None:
    for foe in battle.left_behind(model, to):
        if not (model.removed or foe.removed):
            if battle.log.on:
                battle.log.action(foe, ATTACK.kind, True, {"targets": [model.id], "parting": True})
            combat.attack(battle, foe, model, after_moving=False)


@final
class Move(Action):
    def __init__(self) -> None:
        help = "Go up to the piece's move. A second move uses the tactical action."
        super().__init__("move", "Move", help)

    def cost_obstacle(self, battle: TableState, model: Model) -> str | None:
        if battle.active == NOBODY:
            return None if model.free_moves > 0 else "it has no free move left"
        return None if battle.can_move or battle.can_act else "it has used both its actions"

    def obstacle(self, battle: TableState, model: Model) -> str | None:
        return None if model.card.move else "its move is 0"

    def aim(self, battle: TableState, model: Model) -> Question | None:
        question = Question(DESTINATION, model.side, model, self)
        question.places = battle.destinations(model)
        question.preferred = choice_of(PLACE, model.at)
        return question

    def take(self, battle: TableState, model: Model, choice: i64) -> None:
        if battle.active == NOBODY:
            model.free_moves -= 1
        elif battle.can_move:
            battle.can_move = False
        else:
            battle.can_act = False
        self.perform(battle, model, value_of(choice), free=battle.active == NOBODY)

    def perform(self, battle: TableState, model: Model, to: i64, free: bool) -> None:
        if to == model.at and battle.stays(model):
            return
        path = battle.path(model, to) if battle.log.on else vec[i64]()
        self.declare(battle, model, free, None)
        suffer_parting_attacks(battle, model, to)
        if not model.removed:
            model.at = to
            battle.has_moved = True
            battle.log.moved(model, path, self.name)
            if not free:
                battle.count_action(self, False)


@final
class Attack(Action):
    def __init__(self) -> None:
        help = "Fight an enemy that it is engaged with, or shoot at one in range and sight."
        super().__init__("attack", "Attack", help)

    def obstacle(self, battle: TableState, model: Model) -> str | None:
        return battle.attack_obstacle(model)

    def aim(self, battle: TableState, model: Model) -> Question | None:
        question = Question(TARGET, model.side, model, self)
        battle.add_targets(question, model)
        return question

    def why_not(self, battle: TableState, model: Model, choice: i64) -> str | None:
        if sort_of(choice) == PLACE:
            return "no terrain that it can attack is there"
        if sort_of(choice) != PIECE:
            return None
        target = battle.model(value_of(choice))
        if target.side == model.side or not target.is_standing():
            return "it is not an enemy on the table"
        engaged = battle.mapped and battle.is_engaged_at(model, model.at)
        return combat.target_obstacle(battle, model, model.at, engaged, target)

    def take(self, battle: TableState, model: Model, choice: i64) -> None:
        battle.can_act = False
        if sort_of(choice) == PIECE:
            self.perform(battle, model, battle.model(value_of(choice)))
            return
        self.declare(battle, model, False, None)
        combat.breach(battle, model, battle.wall_at(model, value_of(choice)), battle.has_moved)
        battle.count_action(self, True)

    def perform(self, battle: TableState, model: Model, target: Model) -> None:
        self.declare(battle, model, False, target)
        combat.attack(battle, model, target, battle.has_moved)
        battle.count_action(self, True)


@final
class PickUp(Action):
    """An item of a `free` kind costs no action."""

    def __init__(self) -> None:
        help = "Take one item that lies within the piece's defining distance."
        super().__init__("pick_up", "Pick up", help)

    def can_take(self, battle: TableState, model: Model, item: Item) -> bool:
        return battle.can_reach(model, model.at, item) and (
            super().cost_obstacle(battle, model) is None or battle.setup.item_kinds[item.kind].free
        )

    def cost_obstacle(self, battle: TableState, model: Model) -> str | None:
        return None

    def obstacle(self, battle: TableState, model: Model) -> str | None:
        for item in battle.items:
            if self.can_take(battle, model, item):
                return None
        reason = super().cost_obstacle(battle, model)
        return "nothing that it may take is within reach" if reason is None else reason

    def aim(self, battle: TableState, model: Model) -> Question | None:
        question = Question(ITEM, model.side, model, self)
        question.places = marks = Marks()
        for index, item in enumerate(battle.items):
            if self.can_take(battle, model, item):
                marks.add(item.at, item_slot(index))
        return question

    def why_not(self, battle: TableState, model: Model, choice: i64) -> str | None:
        return "nothing there is within reach" if sort_of(choice) == PLACE else None

    def take(self, battle: TableState, model: Model, choice: i64) -> None:
        here = [item for item in battle.items if item.at == value_of(choice)]
        item = battle.which_item(model, [one for one in here if self.can_take(battle, model, one)])
        if battle.setup.item_kinds[item.kind].free:
            self.declare(battle, model, True, None)
        else:
            self.spend(battle, model)
        battle.pick_up(item, model)


@final
class Drop(Action):
    def __init__(self) -> None:
        super().__init__("drop", "Drop", "Put one item down where the piece stands.")

    def _item(self, battle: TableState, model: Model) -> Item | None:
        for item in battle.items:
            if item.holder == model.index and battle.setup.item_kinds[item.kind].takers:
                return item
        return None

    def obstacle(self, battle: TableState, model: Model) -> str | None:
        return "it carries nothing" if self._item(battle, model) is None else None

    def take(self, battle: TableState, model: Model, choice: i64) -> None:
        item = self._item(battle, model)
        if item is not None:
            self.spend(battle, model)
            battle.drop(item, model.at)


MOVE: Final = Move()
ATTACK: Final = Attack()
PICK_UP: Final = PickUp()
DROP: Final = Drop()
BASIC_ACTIONS: Final[list[Action]] = [MOVE, ATTACK, PICK_UP, DROP]
