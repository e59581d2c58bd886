from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from lobby.tables.models import Row, Table
from lobby.taler.models import Wallet
from tests.tables.helpers import GIVE, audit, people, running

pytestmark = pytest.mark.django_db

DAMAGE = {
    "its log has a gap": lambda: Row.objects.filter(seq=1).delete(),
    "do not lead to its state": lambda: Row.objects.filter(seq=4).update(move=GIVE),
    "does not replay": lambda: Row.objects.filter(seq=4).update(draws=["9"]),
    "does not follow from the seed": lambda: Table.objects.update(secret="00" * 32),
    "out of turn": lambda: Row.objects.filter(seq=4).update(seat=1),
    "holds 5, but the ledger says 0": lambda: Table.objects.update(pot=5),
    "holds 9999, but the ledger says": lambda: Wallet.objects.update(balance=9999),
}


@pytest.mark.parametrize("finding", DAMAGE)
def test_audit_names_the_damage(finding):
    running(*people(2), stake=10).play_out()
    audit()
    DAMAGE[finding]()
    printed = StringIO()
    with pytest.raises(CommandError) as failure:
        call_command("audit", stdout=printed)
    assert failure.value.returncode == 1
    assert finding in printed.getvalue()
