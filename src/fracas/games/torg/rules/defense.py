"""Passive and active defenses, and Toughness (TE-B12 to TE-B16, TE-B19)."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.options import Option
from fracas.core.questions import Question
from fracas.core.table import Table
from fracas.games.torg.profile import Attack
from fracas.games.torg.rules import reality, rolls
from fracas.games.torg.rules.check import Check, hinder
from fracas.games.torg.state import Fighter
from fracas.games.torg.terms import (
    DEFEND,
    DEFENSE,
    DODGE,
    FOR_DEFEND,
    GUARD_ROLL,
    MELEE_WEAPONS,
    PASS,
    STRENGTH,
    TOUGHNESS,
    UNARMED_COMBAT,
    Skill,
    Spot,
)

TWO_WEAPONS_BONUS: Final = 2
LEAST_GUARD: Final = 1


def resisted_by(attack: Attack, target: Fighter) -> Skill:
    """TE-B13, TE-B50."""
    if attack.against is not None:
        return attack.against
    if attack.ranged:
        return DODGE
    return MELEE_WEAPONS if target.weapon_in_hand().parries else UNARMED_COMBAT


def _shield(fighter: Fighter) -> i64:
    if fighter.exposure() or not fighter.active:
        return 0
    return fighter.profile.shield


def _gear(fighter: Fighter, skill: Skill) -> i64:
    if skill is not MELEE_WEAPONS:
        return _shield(fighter) if skill is DODGE else i64(0)
    paired = fighter.profile.two_weapons and fighter.weapon_in_hand().skill is MELEE_WEAPONS
    return _shield(fighter) + (TWO_WEAPONS_BONUS if paired else 0)


def defense(fighter: Fighter, skill: Skill) -> i64:
    value = fighter.guard + fighter.profile.defenses[skill.index]
    if fighter.profile.shield or fighter.profile.two_weapons:
        value += _gear(fighter, skill)
    if fighter.is_altered():
        value += fighter.bonus(DEFENSE) - fighter.lost(skill)
    return value


def difficulty(attack: Attack, target: Fighter) -> i64:
    return attack.fixed_dn or defense(target, resisted_by(attack, target))


def toughness(fighter: Fighter, ap: i64, spot: Spot) -> i64:
    """Cover apart. AP cuts into armor only."""
    profile = fighter.profile
    armor = profile.natural_armor
    if profile.coverage >= spot.coverage and not reality.is_inert(fighter, profile.armor_axioms):
        armor += profile.armor
    total = profile.bare_toughness
    if armor > ap:
        total += armor - ap
    if fighter.defending:
        total += _shield(fighter)
    if fighter.is_altered():
        total += fighter.bonus(TOUGHNESS) - fighter.lost(STRENGTH)
    return total


def cover(target: Fighter, sheltered: bool) -> i64:
    """TE-B42."""
    return max(target.cover, target.scene.rules.cover_toughness) if sheltered else target.cover


def has_action(fighter: Fighter) -> bool:
    """This round's first action is still to come. TE-C16: a Flurry's second cannot be lent."""
    return (
        fighter.active
        and not fighter.turns_taken
        and not fighter.action_spent
        and not fighter.turns_to_forfeit
        and fighter.held_by is None
    )


class Defend(Question[Option]):
    key: ClassVar[str] = "defend"
    optional: ClassVar[bool] = True

    def __init__(self, fighter: Fighter, attacker: Fighter, attack: Attack | None) -> None:
        super().__init__(fighter)
        self.fighter = fighter
        self.attacker = attacker
        #: None for an interaction attack.
        self.attack = attack

    def prompt(self) -> str:
        return f"{self.attacker} is about to roll. Give up this round's action to defend?"

    def candidates(self) -> list[Option]:
        return [PASS, DEFEND]

    def default(self) -> Option:
        return PASS

    def is_slight(self) -> bool:
        """It is put once a round, and only to someone who is hurt or would earn a card by it."""
        fighter = self.fighter
        approved = fighter.is_player and fighter.scene.line.approved & FOR_DEFEND != 0
        tempting = approved or fighter.wounds > 0 or fighter.stymied > 0
        return (fighter.stood_firm or not tempting) and not fighter.scene.rules.ask_every_reaction


def start_defending(table: Table, fighter: Fighter) -> None:
    fighter.defending = True
    table.tell(fighter, "{who} takes an active defense")


def brace(table: Table, target: Fighter, attacker: Fighter, attack: Attack | None) -> None:
    """TE-B14: just ahead of an attack's roll."""
    if attack is not None and attack.fixed_dn:
        return
    if has_action(target) and not (target.unaware or target.acting):
        if table.choose(Defend(target, attacker, attack)) is DEFEND:
            target.action_spent = True
            start_defending(table, target)
        else:
            target.stood_firm = True
    raise_guard(table, target)


def raise_guard(table: Table, fighter: Fighter) -> None:
    """TE-B15, TE-C16: roll an active defense's bonus, the first time that it is needed."""
    if fighter.guard or not fighter.defending:
        return
    score = table.score(fighter, GUARD_ROLL, 0)
    if not fighter.scene.rules.active_defense_unpenalized:
        hinder(score, fighter)
    check = Check(fighter, GUARD_ROLL, [])
    check.is_action = True
    rolls.roll(table, check)
    score.add(check.bonus, "bonus")
    fighter.guard = max(LEAST_GUARD, score.total)
    if table.listening:
        table.faces = check.faces
        steps = ", ".join([f"{amount:+} {name}" for amount, name in score.modifiers or []])
        detail = f"rolls {check.thrown()}; {steps or '+0 bonus'}"
        verdict = f"+{fighter.guard} to every defense"
        table.explain("roll", fighter, f"{fighter} defends", detail, verdict, score=score)
    rolls.offer_glory(table, check)
