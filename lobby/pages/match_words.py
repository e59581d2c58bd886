"""A table's match settings, in words. Only what differs from the usual is named."""

from django.utils.translation import gettext as _

from lobby.tables.models import First, Status, Table


def bank(table: Table) -> str:
    time = f"{table.bank_minutes}\u00a0min"
    if table.bank_increment:
        time += f"\u00a0+\u00a0{table.bank_increment}\u00a0s"
    return _("Bank: %(time)s") % {"time": time}


def labels(table: Table) -> list[str]:
    """All but the bank, which stands where the clock would."""
    found = [_first(table), table.casual and _("Unrated"), _is_unaided(table) and _("No aids")]
    return [label for label in found if label]


def sentences(table: Table) -> list[str]:
    """What the labels cannot say, for someone who is about to agree to them."""
    found = []
    if table.bank_minutes:
        found.append(
            _("Everyone has %(n)d minutes for the whole game.") % {"n": table.bank_minutes}
        )
        if table.bank_increment:
            found.append(_("Each decision adds %(n)d seconds.") % {"n": table.bank_increment})
        found.append(_("Whoever runs out of time loses."))
    if _is_unaided(table):
        found.append(_("Turned off for everyone: %(aids)s.") % {"aids": table.rules.info.aids})
    return found


def _is_unaided(table: Table) -> bool:
    return not table.aids and bool(table.rules.info.aids)


def _first(table: Table) -> str:
    if table.first == First.LOT or table.status != Status.WAITING:
        return ""
    if seat := table.seat_of(table.first_id):
        is_ruled_out = table.first == First.GUEST
        text = _("%(name)s does not go first") if is_ruled_out else _("%(name)s goes first")
        return text % {"name": seat.name}
    if table.first == First.NEXT:
        return _("The next seat goes first")
    if table.first_id:
        return ""  # The person whom it meant has not come along, so the lot decides.
    return (
        _("The host goes first") if table.first == First.HOST else _("The host does not go first")
    )
