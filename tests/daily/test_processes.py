"""One deal on real servers, whose computers think in other processes."""

from tests.support.needs import on_both_set_ups
from tests.support.player import play_out

MOVES = 12


def opening_of(player):
    """The record after the first rounds of today's landscape, always by the first legal move."""

    def far_enough(table):
        return table["legal"] and len(player.get(path)["moves"]) >= MOVES

    table = player.open_table("borgo", "daily")
    path = f"tables/{table['id']}/record"
    play_out(table, player, until=far_enough)
    record = player.get(path)
    return record["draws"], record["moves"], record["deal"]


@on_both_set_ups
def test_two_accounts_get_the_same_pile_and_answers_across_a_restart(own_site):
    site = own_site(workers=2, PYTHONHASHSEED=1)
    site.clock.advance(
        site.python("""
        from lobby import clock
        from lobby.daily import days
        result = (days.end_of(days.today()) - clock.now()).total_seconds() + 3600
        """)
    )
    first = opening_of(site.player())
    site.environment["PYTHONHASHSEED"] = "2"
    site.restart()
    assert opening_of(site.player()) == first
    assert len(first[1]) == MOVES
