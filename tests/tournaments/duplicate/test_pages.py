"""A duplicate's part of its tournament's page, and the comparison."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from lobby.tournaments.actions import closing, entering
from tests.tables.helpers import GIVE, KEEP, people
from tests.tournaments.duplicate.helpers import begin, duplicate, finish


def test_others_games_and_the_comparison_open_with_the_close(client):
    ada, ben, cleo = people(3)
    cup = duplicate(ada, ada, ben, cleo)
    tables = [finish(cup, user, move).id for user, move in ((ada, GIVE), (ben, GIVE), (cleo, KEEP))]
    client.force_login(ben)
    page, compare = f"/tournaments/{cup}/", f"/tournaments/{cup}/deals/1/"

    def linked():
        text = client.get(page).text
        return [f'href="/tables/{table}/' in text for table in tables], compare in text

    def sides(**query):
        return [attempt.table_id for _side, attempt in client.get(compare, query).context["sides"]]

    assert linked() == ([False, True, False], False)
    assert client.get(compare).status_code == 403
    closing.close(cup, ada)
    assert linked() == ([True, True, True], True)
    assert sides() == [tables[1], tables[2]], "yours, and the best of the others"
    assert sides(left=tables[2], right=tables[0]) == [tables[2], tables[0]]
    assert sides(left="nonsense", right=tables[1]) == [tables[1], tables[2]]
    assert client.get(f"/tournaments/{cup}/deals/2/").status_code == 404


def test_the_page_takes_as_many_queries_for_many_entrants_and_attempts_as_for_few(client):
    ada, ben, *others = people(8)
    cup = duplicate(ada, ada, ben, deals=3)
    begin(cup, ben)

    def queries():
        with CaptureQueriesContext(connection) as made:
            assert 'id="scorecard"' in client.get(f"/tournaments/{cup}/").text
        return len(made)

    few = queries()
    for user in others:
        entering.join(cup, user)
        begin(cup, user)
    assert queries() == few
