"""Code to compile. Each of `DANGERS` reads a gem, takes away every other reference, and uses it."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64, mypyc_attr

#: A gem holds the only reference to something whose finalizer adds to this.
LOST: Final[list[object]] = []


class Gem:
    def __init__(self, witness: object) -> None:
        self.witness = witness
        self.carats = 1

    def is_whole(self) -> bool:
        return not LOST and self.carats == 1


class Chest:
    def __init__(self, gem: Gem) -> None:
        self.gem = gem
        self.gems = [gem]
        self.row: tuple[Gem, ...] = (gem,)

    def empty(self) -> None:
        self.gem = Gem(None)
        self.gems.clear()
        self.row = ()

    @property
    def emptied(self) -> bool:
        self.empty()
        return True


class Vault:
    def __init__(self, chest: Chest) -> None:
        self.chest = chest


class Safe:
    def __init__(self, gem: Gem) -> None:
        self.gem: Final = gem


class Visitor:
    def visit(self, chest: Chest) -> None:
        pass


class Thief(Visitor):
    def visit(self, chest: Chest) -> None:
        chest.empty()


class Burglar:
    def __init__(self, chest: Chest) -> None:
        chest.empty()


@mypyc_attr(allow_interpreted_subclasses=True)
class Stranger:
    def visit(self, chest: Chest) -> None:
        pass


class Scene:
    """What the interpreted side supplies."""

    def __init__(
        self, witness: Callable[[], object], rob: Callable[[Chest], None], stranger: Stranger
    ) -> None:
        self.witness = witness
        self.rob = rob
        self.stranger = stranger
        self.visitor: Visitor = Thief()

    def gem(self) -> Gem:
        return Gem(self.witness())

    def chest(self) -> Chest:
        return Chest(self.gem())


def stored_over(scene: Scene) -> bool:
    chest = scene.chest()
    chest.gems, chest.row = [], ()
    gem = chest.gem
    chest.gem = Gem(None)
    return gem.is_whole()


def _empty_deep_down(chest: Chest, depth: int) -> None:
    if depth:
        _empty_deep_down(chest, depth - 1)
    else:
        chest.empty()


def by_a_callee(scene: Scene) -> bool:
    chest = scene.chest()
    gem = chest.gem
    _empty_deep_down(chest, 3)
    return gem.is_whole()


def by_an_override(scene: Scene) -> bool:
    chest = scene.chest()
    gem = chest.gem
    scene.visitor.visit(chest)
    return gem.is_whole()


def by_an_interpreted_override(scene: Scene) -> bool:
    chest = scene.chest()
    gem = chest.gem
    scene.stranger.visit(chest)
    return gem.is_whole()


def by_a_callback(scene: Scene) -> bool:
    chest = scene.chest()
    gem = chest.gem
    scene.rob(chest)
    return gem.is_whole()


def by_a_constructor(scene: Scene) -> bool:
    chest = scene.chest()
    gem = chest.gem
    Burglar(chest)
    return gem.is_whole()


def by_a_property(scene: Scene) -> bool:
    chest = scene.chest()
    gem = chest.gem
    return chest.emptied and gem.is_whole()


def _empty_and_look(chest: Chest, gem: Gem) -> bool:
    chest.empty()
    return gem.is_whole()


def as_an_argument(scene: Scene) -> bool:
    chest = scene.chest()
    return _empty_and_look(chest, chest.gem)


def from_a_list(scene: Scene) -> bool:
    gems = [scene.gem()]
    gem = gems[0]
    gems.pop()
    return gem.is_whole()


def in_a_loop_over_a_list(scene: Scene) -> bool:
    gems = [scene.gem()]
    for gem in gems:
        gems[0] = Gem(None)
        return gem.is_whole()
    return False


def in_a_loop_over_a_tuple(scene: Scene) -> bool:
    chest = scene.chest()
    for gem in chest.row:
        chest.empty()
        return gem.is_whole()
    return False


def with_its_owner(scene: Scene) -> bool:
    vault = Vault(scene.chest())
    gem = vault.chest.gem
    vault.chest = Chest(Gem(None))
    return gem.is_whole()


def with_an_owner_that_is_not_used_again(scene: Scene) -> bool:
    gem = Safe(scene.gem()).gem
    return gem.is_whole()


def with_an_owner_whose_variable_moves_on(scene: Scene) -> bool:
    safe = Safe(scene.gem())
    whole = True
    for _ in range(2):
        gem = safe.gem
        safe = Safe(Gem(None))
        whole = whole and (gem.witness is None or gem.is_whole())
    return whole and safe.gem.carats == 1


def _taken_out(scene: Scene) -> Gem:
    return scene.chest().gem


def returned_from_a_dying_owner(scene: Scene) -> bool:
    return _taken_out(scene).is_whole()


def on_the_next_time_round(scene: Scene) -> bool:
    chest = scene.chest()
    gem = chest.gem
    whole = True
    for _ in range(2):
        whole = gem.is_whole()
        chest.empty()
    return whole


def on_the_way_to_a_handler(scene: Scene) -> bool:
    chest = scene.chest()
    gem = chest.gem
    try:
        _empty_and_raise(chest)
    except ValueError:
        return gem.is_whole()
    return False


def _empty_and_raise(chest: Chest) -> None:
    chest.empty()
    raise ValueError


class Purse:
    def __init__(self, gem: Gem | None) -> None:
        self.gem: Final = gem


def _gem_in(scene: Scene, purse: Purse | None) -> Gem | None:
    if purse is None:
        purse = None if scene.visitor is not None else Purse(None)
    return None if purse is None or purse.gem is None else _same(purse.gem)


def _same(gem: Gem) -> Gem:
    return gem


def on_one_branch_of_an_expression(scene: Scene) -> bool:
    gem = _gem_in(scene, Purse(scene.gem()))
    return _gem_in(scene, None) is None and gem is not None and gem.is_whole()


def _gem_of(chest: Chest) -> Gem:
    return chest.gem


def _first_of(vault: Vault) -> Gem | None:
    for gem in vault.chest.gems:
        return gem
    return None


def _from_a_call(chest: Chest) -> bool:
    gem = _gem_of(chest)
    chest.empty()
    return gem.is_whole()


def got_from_a_call(scene: Scene) -> bool:
    return _from_a_call(scene.chest())


def _from_a_longer_chain(vault: Vault) -> bool:
    gem = _first_of(vault)
    vault.chest = Chest(Gem(None))
    return gem is not None and gem.is_whole()


def got_from_a_call_by_a_link_that_breaks(scene: Scene) -> bool:
    return _from_a_longer_chain(Vault(scene.chest()))


def _gem_kept_by(safe: Safe) -> Gem:
    return safe.gem


def got_from_a_call_on_a_dying_owner(scene: Scene) -> bool:
    return _gem_kept_by(Safe(scene.gem())).is_whole()


def _from_either(chest: Chest, spare: Safe) -> bool:
    gem = spare.gem
    if chest.gems:
        gem = chest.gem
    chest.empty()
    return gem.is_whole()


def in_a_variable_with_two_sources(scene: Scene) -> bool:
    return _from_either(scene.chest(), Safe(Gem(None)))


def _by_default(scene: Scene, gem: Gem | None = None) -> bool:
    if gem is None:
        gem = scene.gem()
    return gem.is_whole()


def in_an_argument_that_is_replaced(scene: Scene) -> bool:
    return _by_default(scene)


class Dealer:
    def gem_from(self, safe: Safe, scene: Scene) -> Gem:
        return safe.gem


class Forger(Dealer):
    def gem_from(self, safe: Safe, scene: Scene) -> Gem:
        return scene.gem()


def _from_a_dealer(dealer: Dealer, safe: Safe, scene: Scene) -> bool:
    return dealer.gem_from(safe, scene).is_whole()


def from_an_override_that_makes_a_new_one(scene: Scene) -> bool:
    return _from_a_dealer(Forger(), Safe(Gem(None)), scene)


def _copy_across(safe: Safe, chest: Chest) -> None:
    chest.gem = _gem_kept_by(safe)


def stored_while_anchored(scene: Scene) -> bool:
    chest = Chest(Gem(None))
    _copy_across(Safe(scene.gem()), chest)
    return chest.gem.is_whole()


DANGERS: Final[list[Callable[[Scene], bool]]] = [
    stored_over,
    by_a_callee,
    by_an_override,
    by_an_interpreted_override,
    by_a_callback,
    by_a_constructor,
    by_a_property,
    as_an_argument,
    from_a_list,
    in_a_loop_over_a_list,
    in_a_loop_over_a_tuple,
    with_its_owner,
    with_an_owner_that_is_not_used_again,
    with_an_owner_whose_variable_moves_on,
    returned_from_a_dying_owner,
    on_the_next_time_round,
    on_the_way_to_a_handler,
    on_one_branch_of_an_expression,
    got_from_a_call,
    got_from_a_call_by_a_link_that_breaks,
    got_from_a_call_on_a_dying_owner,
    in_a_variable_with_two_sources,
    in_an_argument_that_is_replaced,
    from_an_override_that_makes_a_new_one,
    stored_while_anchored,
]


def count_whole(vault: Vault) -> i64:
    """Nothing here can let go of anything."""
    count: i64 = 0
    for gem in vault.chest.gems:
        if gem.is_whole() and vault.chest.gem.is_whole():
            count += 1
    return count


def heaviest(vault: Vault) -> i64:
    """Nor here, though it goes through a variable and a call."""
    best = _gem_of(vault.chest)
    for gem in vault.chest.gems:
        if gem.carats > best.carats:
            best = gem
    return best.carats


def _weigh(gems: list[Gem], place: i64) -> int:
    return gems[place].carats


def weigh(gems: list[Gem], place: i64) -> int:
    return _weigh(gems, place) + 1
