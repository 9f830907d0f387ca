"""Not compiled, since the web API's description is made from these annotations."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Track:
    """A number that goes up and down in a fight: HP, Shock, Karma, shots left."""

    slug: str
    label: str
    value: int
    maximum: int | None = None
