import asyncio

from benchmarks.driver import bursts, sites
from benchmarks.driver.match import GAMES


def test_the_load_driver_plays_both_games_and_counts_their_cost():
    with sites.real_site("embedded") as site:
        contenders = [bursts.contender_of(site, game, game, tables=2) for game in GAMES]
        asyncio.run(bursts.take_turns(contenders, rate=100, warm_up=0, bursts=1))
        assert sites.stored_moves(site) == 2 * 2 * bursts.MOVES_A_BURST
        sites.require_clean_log(site)
    for contender in contenders:
        assert contender.moves == 2 * bursts.MOVES_A_BURST
        assert contender.ms_a_move() > 0
