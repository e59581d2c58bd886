"""The inbox on its page, behind the bell and in the API."""

import re

import pytest
from django.db import transaction

from lobby.accounts import tokens
from lobby.api import inbox as api
from lobby.inbox import notices
from lobby.inbox.models import Kind, Notice
from lobby.pages.inbox import bell, listing
from lobby.web.pushed import Reader
from tests.inbox.helpers import tell
from tests.tables.helpers import against_computer, person

pytestmark = pytest.mark.django_db


def count_on(page):
    return "".join(re.findall(r'class="bell-count">(.*?)<', page.text))


def test_a_notice_that_is_rolled_back_with_its_cause_is_never_told(
    reader, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks() as on_commit, transaction.atomic():
        tell(reader)
        transaction.set_rollback(True)
    assert (Notice.objects.count(), on_commit) == (0, [])


def test_the_bell_counts_only_your_unread_notices(reader, client):
    assert count_on(client.get("/privacy/")) == ""
    for user, subject in [(reader, "one"), (reader, "two"), (reader, "three"), (person(), "two")]:
        tell(user, subject=subject)
    notices.settle("two", [Kind.YOUR_TURN], reader.pk)
    notices.settle("one", [Kind.REMINDER])
    assert count_on(client.get("/privacy/")) == count_on(client.get("/inbox/bell/")) == "2"
    assert Notice.objects.filter(read_at=None).count() == 3


@pytest.mark.parametrize("part", [bell.PART, listing.PART], ids=lambda part: part.name)
def test_a_parts_revision_follows_the_inbox_in_one_query(reader, part, django_assert_num_queries):
    readers, seen = [Reader(user_id, "en", None) for user_id in (reader.pk, person().pk, None)], []
    for change in (list, lambda: tell(reader), lambda: notices.settle("one", Kind.values)):
        change()
        with django_assert_num_queries(1):
            seen.append(part.revisions(readers))
    assert seen[0][0] != seen[1][0] != seen[2][0]
    assert seen[0][1:] == seen[1][1:] == seen[2][1:]


def test_the_page_shows_words_as_text_and_leads_to_older_ones(reader, client, monkeypatch):
    monkeypatch.setattr(listing, "PAGE_SIZE", 2)
    for title in ("Oldest", "Middle", "<i>Newest"):
        tell(reader, title)
    titles, page = "Oldest|Middle|&lt;i&gt;Newest", client.get("/inbox/").text
    assert re.findall(titles, page) == ["&lt;i&gt;Newest", "Middle"]
    older = client.get(re.search(r"/inbox/\?before=\d+", page)[0]).text
    assert (re.findall(titles, older), "Older notices" in older) == (["Oldest"], False)
    for nonsense in ("x", "-1", "²", "9" * 30):
        assert "Middle" in client.get("/inbox/", {"before": nonsense}).text


def test_the_page_takes_as_many_queries_for_many_as_for_one(
    reader, client, django_assert_max_num_queries, django_assert_num_queries
):
    table_id = against_computer(reader).id
    tell(reader, table_id=table_id, sender_id=person().pk)
    client.get("/inbox/")
    with django_assert_max_num_queries(50) as for_one:
        client.get("/inbox/")
    expected = len(for_one)
    for _ in range(5):
        tell(reader, table_id=table_id, sender_id=person().pk)
    with django_assert_num_queries(expected):
        client.get("/inbox/")


def test_opening_a_notice_reads_it_unless_it_is_anothers(reader, client):
    own, _, anothers = tell(reader), tell(reader), tell(person())
    assert client.get(f"/inbox/{own.pk}/").url == "/one/"
    for unknown in (anothers.pk, 10**30):
        assert client.get(f"/inbox/{unknown}/").url == "/inbox/"
    assert list(Notice.objects.exclude(read_at=None)) == [own]


def test_marking_all_leaves_what_came_after_the_page_was_shown(reader, client):
    anothers, _, shown, later = tell(person()), tell(reader), tell(reader), tell(reader)
    client.post("/inbox/read/", {"newest": shown.pk})
    assert set(Notice.objects.filter(read_at=None)) == {anothers, later}


def test_a_notice_whose_wording_has_gone_is_still_shown(reader, client):
    notices.send(reader.pk, Kind.REMINDER, "uninstalled", subject="one")
    assert "Reminders" in client.get("/inbox/").text


def test_a_notice_goes_thirty_days_after_it_is_read(reader, clock):
    read, unread = tell(reader), tell(reader, subject="two")
    clock.advance(86_400)
    notices.settle("one", Kind.values)
    for seconds, kept in [(30 * 86_400 - 60, {read, unread}), (120, {unread})]:
        clock.advance(seconds)
        notices.remove_old()
        assert set(Notice.objects.all()) == kept


def test_the_api_lists_your_notices_the_newest_first(reader, client, monkeypatch):
    monkeypatch.setattr(api, "PAGE_SIZE", 2)
    table_id, headers = against_computer(reader).id, {}
    assert client.get("/api/v1/inbox").status_code == 401
    headers["Authorization"] = f"Bearer {tokens.issue(reader, 'test')}"
    oldest, read = tell(reader, subject="old"), tell(reader, kind=Kind.TOURNAMENT)
    newest, _ = tell(reader, subject="", table_id=table_id), tell(person())
    notices.settle("one", Kind.values)

    first = client.get("/api/v1/inbox", headers=headers).json()
    assert [(it["id"], it["kind"], it["table"], it["read"]) for it in first["notices"]] == [
        (newest.pk, "your_turn", table_id, False),
        (read.pk, "tournament", None, True),
    ]
    assert first["notices"][0]["at"] == round(newest.at.timestamp() * 1000)
    rest = client.get("/api/v1/inbox", {"before": read.pk}, headers=headers).json()
    assert [it["id"] for it in rest["notices"]] == [oldest.pk]
    assert (first["more"], rest["more"]) == (True, False)
    assert client.get("/api/v1/inbox?before=x", headers=headers).status_code == 422
