"""The picture of a finished game, for lists and for saving."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import conditional_page, require_safe

from lobby.pages import listings
from lobby.tables.core import state_cache
from lobby.tables.models import Status, Table

KEPT_SECONDS = 7 * 24 * 3600


def has_picture(table: Table) -> bool:
    """Whether the route has one for a reader who is logged in. It does not read the state."""
    return table.rules.has_picture and table.status == Status.FINISHED and not table.is_sealed


@require_safe
@conditional_page
def picture(request: HttpRequest, table_id: str) -> HttpResponse:
    """Every refusal is the same 404, so that it tells nothing of a table that is not listed."""
    table = Table.objects.filter(pk=table_id).first()
    if table is None or not has_picture(table) or not _may_see(request, table):
        raise Http404
    markup = table.rules.picture(state_cache.state_of(table)) if table.state else None
    if markup is None:
        raise Http404
    response = HttpResponse(markup, content_type="image/svg+xml")
    patch_cache_control(response, private=True, max_age=KEPT_SECONDS)
    return response


def _may_see(request: HttpRequest, table: Table) -> bool:
    return request.user.is_authenticated or (table.listed and listings.may_see(request))
