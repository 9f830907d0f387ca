"""The switches that the rules read, copied once for an encounter, since a model is slow to read."""

from typing import Final

from fracas.games.gurps.switches import GurpsSwitches


class HouseRules:
    def __init__(self, switches: GurpsSwitches) -> None:
        self.move_and_attack_basic_set: Final = switches.move_and_attack_basic_set
        self.stand_in_two: Final = switches.stand_in_two
        self.feint_expires: Final = switches.feint_expires
        self.wait_declares_response: Final = switches.wait_declares_response
        self.all_out_min_two_yards: Final = switches.all_out_min_two_yards
        self.opportunity_fire: Final = switches.opportunity_fire
        self.crouch_late: Final = switches.crouch_late
        self.aim_cap_aids_only: Final = switches.aim_cap_aids_only
        self.all_out_any_weapon: Final = switches.all_out_any_weapon
        self.suppression_stationary: Final = switches.suppression_stationary
        self.evaluate_any_attack: Final = switches.evaluate_any_attack
        self.melee_ignores_size: Final = switches.melee_ignores_size
        self.low_ceiling: Final = switches.low_ceiling
        self.first_aid_tl: Final = switches.first_aid_tl
        self.cover_dr: Final = switches.cover_dr
        self.breather_minutes: Final = switches.breather_minutes
        self.rest_days: Final = switches.rest_days
