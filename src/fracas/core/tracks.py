"""A fighter's tracks. This is not compiled, so that pydantic can read the annotations."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Track:
    """A number that goes up and down in a fight: HP, Shock, Karma, shots left."""

    slug: str
    label: str
    value: int
    maximum: int | None = None
