"""What the games' pictures share. See `Game.picture`."""

from typing import Final

WIDTH: Final = 600
HEIGHT: Final = 400
# As in tokens.css, which a picture cannot read.
SEAT_COLOURS: Final = (
    *("#d7372f", "#2b6fd6", "#f2bd1d", "#8e4cc9"),
    *("#16b3ad", "#ee7c1b", "#e0609f", "#5c9a2e"),
)


def document(art: str) -> str:
    """An SVG file of `WIDTH` by `HEIGHT`, so that pictures of all games line up in a list."""
    size = f'width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{art}</svg>'
