import pytest

from tests.browser.borgo.driver import await_turn
from tests.browser.borgo.scenes import set_table
from tests.browser.borgo.seat import Seat
from tests.support.browser import NO_TOURS

# The offer of a tour would float over the landscape.


@pytest.fixture
def sit(live, visit):
    """`sit(story, screen="phone")` seats a new player where the story stops, against computers."""

    def take_seat(story, *rivals, site=None, script="", aids=True, **options):
        site = site or live
        player = site.player()
        table = set_table(site, story, player, *rivals, aids=aids)
        seat = Seat(visit(None, player, **options), player, table)
        seat.page.add_init_script(f"{NO_TOURS}; {script}")
        seat.page.goto(f"/tables/{table}/")
        await_turn(seat.page)
        return seat

    return take_seat
