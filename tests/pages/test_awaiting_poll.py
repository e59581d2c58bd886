import pytest

from tests.tables.helpers import against_computer, person


@pytest.mark.django_db
def test_a_table_is_told_to_keep_asking_only_while_there_is_another(client):
    user = person()
    client.force_login(user)
    address = f"/awaiting/?besides={against_computer(user).id}"
    assert client.get(address).status_code == 204
    other = against_computer(user)
    assert other.id in client.get(address).text
    other.play_out()
    assert client.get(address).status_code == 204
