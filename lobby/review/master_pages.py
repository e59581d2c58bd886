"""What the replay page asks of the master's review."""

import msgspec
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from lobby import limits
from lobby.accounts.models import User
from lobby.contract import Json
from lobby.errors import Invalid
from lobby.review import learning, master_reviews, report
from lobby.web.table_views import for_scripts


@require_http_methods(["GET", "POST"])
@for_scripts
def chances(request: HttpRequest, table_id: str, user: User) -> HttpResponse:
    """A POST starts the review. `since` says how many entries the reader has already."""
    table = master_reviews.reviewable(table_id, user.pk)
    since = _whole_number(request.GET.get("since", "0"), "since")
    ask = master_reviews.request if request.method == "POST" else master_reviews.find
    review = ask(table, user.pk)
    return _json({"review": review and report.described(table, review, since)})


@require_POST
@for_scripts
def attempt(request: HttpRequest, table_id: str, user: User) -> HttpResponse:
    table = master_reviews.reviewable(table_id, user.pk)
    number = _whole_number(request.POST.get("number", ""), "number")
    move = limits.parse_json(request.POST.get("move", "").encode())
    return _json(learning.attempt(table, user.pk, number, move))


def _whole_number(text: str, name: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise Invalid("malformed", _("“%(name)s” must be a whole number.") % {"name": name})
    return int(text)


def _json(answer: Json) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(answer), content_type="application/json")
