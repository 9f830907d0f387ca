"""Damage goes to cover, then armor, then Injury boxes, point by point (SP-C07)."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.core.table import Table
from fracas.games.storypath.profile import Mode
from fracas.games.storypath.rules import cover
from fracas.games.storypath.state import Fighter
from fracas.games.storypath.terms import TAKEN_OUT, UNCONSCIOUS


@mypyc_attr(acyclic=True)
class Blow:
    """Where each point of some damage would go."""

    def __init__(
        self, target: Fighter, damage: i64, sheltered: i64 = 0, mode: Mode | None = None
    ) -> None:
        self.target: Final = target
        self.damage = damage
        self.stun = mode is not None and mode.stun
        self.to_cover = min(damage, sheltered)
        self.soaked = min(damage - self.to_cover, target.soak)
        through = damage - self.to_cover - self.soaked
        self.to_armor = min(max(0, through - _piercing(target, mode)), target.armor)
        self.injuries = through - self.to_armor

    def fells(self) -> bool:
        return self.target.injuries + self.injuries >= self.target.profile.limit

    def land(self, table: Table) -> None:
        target = self.target
        steps = self._steps() if table.listening else ""
        if self.to_cover:
            cover.wear(target.scene, target.cover, self.to_cover)
        target.soak -= self.soaked
        target.armor -= self.to_armor
        mark(table, target, self.injuries, self.stun, self.damage, steps)

    def _steps(self) -> str:
        steps = []
        shelter = self.target.shelter()
        if self.to_cover and shelter is not None:
            left = shelter.left - self.to_cover
            fate = f"{left} left" if left else "destroyed"
            steps.append(f"{self.to_cover} to {shelter.name} ({fate})")
        if self.soaked:
            steps.append(f"{self.soaked} soaked by a Trick")
        if self.to_armor:
            steps.append(f"{self.to_armor} to armor ({self.target.armor - self.to_armor} left)")
        elif self.injuries and self.target.armor:
            steps.append("it pierces armor")
        return ", ".join(steps)


def _piercing(target: Fighter, mode: Mode | None) -> i64:
    """The damage that skips armor boxes. Piercing spent on soft armor skips none (SP-B28)."""
    if mode is None or not mode.piercing or target.profile.soft_armor:
        return 0
    rules = target.scene.rules
    if rules.soft_hard_armor:
        return 1
    return rules.piercing_damage


def mark(
    table: Table,
    target: Fighter,
    injuries: i64,
    stun: bool = False,
    damage: i64 = 0,
    steps: str = "",
) -> None:
    """Injuries that have passed armor, or that skip it (SP-B30)."""
    before = target.injuries
    target.injuries = min(target.injuries + injuries, target.profile.limit)
    if target.active and target.injuries == target.profile.limit:
        target.leave(UNCONSCIOUS if stun else TAKEN_OUT)
    if not table.listening:
        return
    marked = "1 Injury" if injuries == 1 else f"{injuries} Injuries"
    verdict = f"{marked}, making {target.injuries} of {target.profile.boxes}"
    if not injuries:
        verdict = "no Injury"
    elif target.fate is not None:
        verdict = f"{marked}, {target.fate}"
    elif target.level() is not target.level_at(before):
        verdict += f", {target.level().name}"
    text = f"{target.label} takes {damage} damage" if damage else f"{target.label} is hurt"
    table.explain("harm", target, text, steps, verdict)
