"""Deals that have closed: anybody may practise on them, against what the master scored."""

from contextlib import suppress
from functools import partial

from django.core.cache import cache
from django.db import transaction
from redis import RedisError

from lobby import clock
from lobby import deal as dealer
from lobby.daily import actions, days, masters_game
from lobby.daily.models import Deal
from lobby.errors import Unavailable
from lobby.jobs import compiling, queue
from lobby.jobs.thinking import Rank, Thought


def latest(slug: str) -> Deal:
    """The last one to have closed. A new site has none, and draws one for the purpose."""
    closed = Deal.objects.filter(game=slug, closes_at__lte=clock.now())
    if deal := closed.order_by("-day").first():
        return deal
    day = days.today()
    while days.close_of(day) > clock.now():
        day -= days.ONE_DAY
    return actions.draw(slug, day, drawn_late=True)


def ask_the_master(deal: Deal) -> bool:
    """Whether its score is on the way. It plays a deal only once somebody cares."""
    if not deal.is_closed or deal.master_points is not None or deal.rules.master is None:
        return False
    with suppress(RedisError):
        if cache.get(_failure_key(deal.pk)):
            return False
    job = "lobby.daily.past.let_the_master_play"
    transaction.on_commit(partial(queue.enqueue_once, "reviews", job, deal.pk))
    return True


def let_the_master_play(deal_id: int) -> None:
    """The job. If it is lost, or the master is not ready, the next reader asks again."""
    unplayed = Deal.objects.filter(pk=deal_id, master_points=None)
    try:
        if (deal := unplayed.first()) and compiling.is_ready(deal.rules):
            unplayed.update(master_points=_masters_points(deal))
    except Unavailable:
        # Otherwise its page would promise a score, and ask for it, for as long as it is open.
        with suppress(RedisError):
            cache.set(_failure_key(deal_id), True, compiling.TRIED_AGAIN_AFTER)


def _failure_key(deal_id: int) -> str:
    return f"master-failed:deal:{deal_id}"


def _masters_points(deal: Deal) -> int:
    game, seed = deal.rules, dealer.seed_of(bytes.fromhex(deal.secret), [])
    standing = masters_game.Standing(game.dump(game.start(deal.options)))
    while standing.points is None:
        some_moves = partial(masters_game.play_on, game, seed, standing)
        kind = f"The master's daily deal of {deal.game}"
        standing = Thought(some_moves, kind, Rank.REVIEW, is_slow=True).answer()
    return standing.points
