"""What a game's `status.py` supplies: fighters as screens show them and game masters set them."""

from typing import Protocol, TypeVar

from fracas.core.actor import Actor
from fracas.core.errors import InvalidInputError, did_you_mean
from fracas.core.tracks import Track

FighterT_contra = TypeVar("FighterT_contra", contravariant=True)


class StatusModule(Protocol[FighterT_contra]):
    """Each function does the work of the method of `Actor` of its name."""

    def tracks(self, fighter: FighterT_contra) -> list[Track]: ...

    def set_track(self, fighter: FighterT_contra, slug: str, value: int) -> None: ...

    def conditions(self, fighter: FighterT_contra) -> list[str]: ...

    def set_condition(self, fighter: FighterT_contra, slug: str, on: bool) -> None: ...

    def notes(self, fighter: FighterT_contra) -> list[str]: ...


def track_named(fighter: Actor, tracks: list[Track], slug: str) -> Track:
    by_slug = {track.slug: track for track in tracks}
    if slug not in by_slug:
        raise InvalidInputError(f'{fighter} has no track "{slug}".{did_you_mean(slug, by_slug)}')
    return by_slug[slug]
