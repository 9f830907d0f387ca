"""Shock and Wounds, soaking them, and Defeat (TE-B20 to TE-B30)."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.core.options import Option
from fracas.core.questions import Question, Refusal
from fracas.core.table import Table
from fracas.games.torg.rules import asides, body, boosts, hands, rolls
from fracas.games.torg.rules.cards import SECOND_WIND_SHOCK
from fracas.games.torg.state import Fighter
from fracas.games.torg.terms import (
    ATTRIBUTES,
    DEAD,
    DEFEAT_ROLL,
    DRAMA,
    FAILURE,
    GOOD,
    HERO,
    KNOCKED_OUT,
    OUTSTANDING,
    PASS,
    PLAY,
    POSSIBILITY,
    REALITY,
    SECOND_WIND,
    SOAK_ROLL,
    SPIRIT,
    STRENGTH,
    TRADE,
    Skill,
)

FATIGUE_SHOCK: Final = 2
LOWEST_ATTRIBUTE: Final = 5

NO_ADDS: Final = Refusal("TE-C19", "a soak needs reality adds")
WOULD_NOT_SAVE: Final = Refusal("TE-B60", "a Second Wind would not keep the fighter up")
TOO_LOW: Final = Refusal("TE-B29", "an Injury never takes an attribute below 5")


def wounds_at(margin: i64) -> i64:
    """TE-B20. The margin is damage less Toughness."""
    if margin < 5:
        return 0
    return margin // 5


def shock_at(margin: i64) -> i64:
    if margin >= 5:
        return 2 * wounds_at(margin)
    return 2 if margin >= 0 else 1 if margin >= -5 else 0


def in_words(wounds: int, shock: int) -> str:
    parts = [f"{wounds} Wound{'s' if wounds > 1 else ''}"] if wounds else []
    return " and ".join([*parts, f"{shock} Shock"] if shock else parts) or "no effect"


_PAYMENTS: Final[list[Option]] = [POSSIBILITY, HERO, DRAMA, SECOND_WIND]


class Soak(Question[Option]):
    key: ClassVar[str] = "soak"
    optional: ClassVar[bool] = True

    def __init__(self, fighter: Fighter, wounds: i64, shock: i64) -> None:
        super().__init__(fighter)
        self.fighter: Final = fighter
        self.wounds: Final = wounds
        self.shock: Final = shock

    def prompt(self) -> str:
        return f"Soak {in_words(self.wounds, self.shock)}?"

    def candidates(self) -> list[Option]:
        return [PASS, *_PAYMENTS, PLAY, TRADE] if self.fighter.is_player else [PASS, POSSIBILITY]

    def refusal(self, option: Option) -> Refusal | None:
        fighter = self.fighter
        if option is PASS:
            return None
        if option is PLAY or option is TRADE:
            return asides.forbids(fighter, option)
        if option is not SECOND_WIND:
            if not (fighter.scene.rules.soak_without_adds or fighter.is_trained(REALITY)):
                return NO_ADDS
            return boosts.forbids_payment(fighter, option)
        excess = fighter.shock + self.shock - fighter.shock_limit()
        saves = 0 < excess <= min(fighter.shock, SECOND_WIND_SHOCK)
        return hands.forbids_playing(fighter, SECOND_WIND) or (None if saves else WOULD_NOT_SAVE)

    def default(self) -> Option:
        return PASS

    def is_worth_asking(self) -> bool:
        for option in _PAYMENTS:
            if self.refusal(option) is None:
                return True
        return fells(self.fighter, self.wounds, self.shock) and asides.could_find_a_die(
            self.fighter
        )

    def is_slight(self) -> bool:
        """Only Shock, and the fighter stays up."""
        if self.wounds or self.fighter.scene.rules.ask_every_reaction:
            return False
        return not fells(self.fighter, 0, self.shock)


def fells(victim: Fighter, wounds: i64, shock: i64) -> bool:
    past_shock = shock > 0 and victim.shock + shock > victim.shock_limit()
    return past_shock or victim.wounds + wounds > victim.profile.wounds


def _soak(table: Table, victim: Fighter, wounds: i64, shock: i64) -> i64:
    """TE-B26, TE-C19: the level of the soak, which is a failure if none is tried."""
    question = Soak(victim, wounds, shock)
    while question.is_worth_asking() and (payment := table.choose(question)) is not PASS:
        if payment is PLAY or payment is TRADE:
            asides.make(table, victim, payment)
        elif payment is SECOND_WIND:
            hands.play(table, victim, SECOND_WIND)
            body.shed_shock(table, victim, SECOND_WIND_SHOCK)
        else:
            boosts.pay(table, victim, payment)
            table.tell(victim, "{who} spends a {} to soak", boosts.payment_name(payment))
            best = max(1, min(wounds, OUTSTANDING))
            level = rolls.standard(table, victim, SOAK_ROLL, REALITY, best, "{who} soaks")
            if level or victim.scene.rules.one_soak_a_hit:
                return level
    return FAILURE


def suffer(table: Table, victim: Fighter, wounds: i64, shock: i64, lethal: bool = True) -> bool:
    """Offer a soak, and apply what is left. Gives whether anything was."""
    if victim.profile.relentless:
        shock = 0
    if victim.is_player and not victim.possibilities and fells(victim, wounds, shock):
        asides.offer_rescue(table, victim)
    if (wounds or shock) and (victim.possibilities or victim.pool):
        level = _soak(table, victim, wounds, shock)
        if level:
            wounds -= wounds if level == OUTSTANDING else min(wounds, level)
            shock = 0
            if not wounds:
                table.tell(victim, "{who} shrugs it off")
    if wounds or shock:
        take(table, victim, wounds, shock, lethal)
    return wounds > 0 or shock > 0


def take(table: Table, victim: Fighter, wounds: i64, shock: i64, lethal: bool) -> None:
    """TE-B22, TE-B25: a tally stops at its limit, and going past that is what fells."""
    past_wounds = victim.wounds + wounds > victim.profile.wounds
    past_shock = shock > 0 and victim.shock + shock > victim.shock_limit()
    victim.wounds = min(victim.wounds + wounds, victim.profile.wounds)
    victim.shock = min(victim.shock + shock, victim.shock_limit())
    if table.listening:
        limit = "Wound" if past_wounds else "Shock" if past_shock else ""
        _tell_of_harm(table, victim, in_words(wounds, shock), limit)
    if past_wounds:
        victim.defeated = True
    if past_wounds and lethal and victim.profile.storm_knight:
        _face_defeat(table, victim)
    elif past_wounds and lethal:
        body.put_out(victim, DEAD)
        table.tell(victim, "{who} is slain")
    elif (past_wounds or past_shock) and victim.active:
        _knock_out(table, victim)


def _tell_of_harm(table: Table, victim: Fighter, harm: str, limit_passed: str) -> None:
    tallies = [f"Wounds {victim.wounds} of {victim.profile.wounds}"] if victim.wounds else []
    tallies += [f"Shock {victim.shock} of {victim.shock_limit()}"] if victim.shock else []
    verdict = f"past the {limit_passed} limit" if limit_passed else ""
    table.explain("harm", victim, f"{victim} takes {harm}", ", ".join(tallies), verdict)


def _knock_out(table: Table, victim: Fighter) -> None:
    body.put_out(victim, KNOCKED_OUT)
    table.tell(victim, "{who} is knocked out")


class WhichInjury(Question[Skill]):
    key: ClassVar[str] = "injury"

    def __init__(self, fighter: Fighter) -> None:
        super().__init__(fighter)
        self.fighter = fighter

    def prompt(self) -> str:
        return "Which attribute does the Injury lower?"

    def candidates(self) -> list[Skill]:
        return ATTRIBUTES

    def refusal(self, option: Skill) -> Refusal | None:
        return None if self.fighter.value(option) > LOWEST_ATTRIBUTE else TOO_LOW


def _face_defeat(table: Table, victim: Fighter) -> None:
    """TE-B28, TE-B29."""
    weaker = STRENGTH if victim.value(STRENGTH) <= victim.value(SPIRIT) else SPIRIT
    level = rolls.standard(table, victim, DEFEAT_ROLL, weaker, OUTSTANDING, "{who} faces Defeat")
    if level == FAILURE:
        victim.dying = victim.active
        body.put_out(victim, DEAD)
        table.tell(victim, "{who} is dying" if victim.dying else "{who} dies")
        return
    _knock_out(table, victim)
    question = WhichInjury(victim)
    if level < OUTSTANDING and question.options():
        attribute = table.choose(question)
        victim.injuries = sorted([*victim.injuries, attribute.index])
        if level == GOOD:
            victim.mending = tuple(sorted([*victim.mending, attribute.index]))
        victim.shock = min(victim.shock, victim.shock_limit())
        lasting = "until fully healed" if level == GOOD else "for good"
        table.tell(victim, "{who} has an Injury: -1 {} {}", attribute, lasting)


def fatigue(table: Table, fighter: Fighter) -> None:
    """TE-A18, TE-B21, TE-B49."""
    profile = fighter.profile
    fighting = fighter.active and fighter.has_foe()  # TE-C20
    if fighting and not profile.undead and not profile.relentless:
        table.tell(fighter, "{who} is Fatigued")
        suffer(table, fighter, 0, FATIGUE_SHOCK + profile.fatigues)
