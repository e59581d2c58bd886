"""What holds at slow and clockless tables, whatever has been done to them."""

from django.conf import settings

from lobby import clock
from lobby.inbox import wording
from lobby.inbox.models import Notice
from lobby.tables.core import deadlines, time_controls
from lobby.tables.models import Table

DAY = 86_400


def check_deadlines_and_calls():
    """Call it once all that was due has run."""
    now, expected = clock.seconds(), set()
    for table in Table.objects.filter(ended_at=None):
        if table.days:
            assert not any(seat.idle or seat.stand_in for seat in table.seats)
            assert all(seat.missed < settings.MISSES_UNTIL_LEAVING for seat in table.people)
            assert table.status == "running" or not table.is_full
        deadline = deadlines.deadline(table, now)
        if deadline is None or time_controls.of(table).is_live:
            continue
        allowed = (table.days or 7) * DAY
        assert now < deadline <= now + allowed
        assert table.due_at <= deadline
        if now - table.moved_at >= 120:
            expected.add((table.id, table.awaits_id, "your_move"))
        if deadline - now <= allowed / 4:
            expected.add((table.id, table.awaits_id, "deadline_near"))
    unread = Notice.objects.filter(read_at=None, cause__in=["your_move", "deadline_near"])
    assert sorted(unread.values_list("table", "user", "cause")) == sorted(expected)
    for notice in Notice.objects.select_related("table").order_by("-pk")[:3]:
        assert all(wording.of(notice))
