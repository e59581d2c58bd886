"""The figures on the admin's first page."""

from datetime import timedelta
from typing import NamedTuple

from django import template
from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _
from redis import RedisError

from lobby import clock
from lobby.backoffice.base import list_address
from lobby.backoffice.tables import FAILING
from lobby.chat.models import Report
from lobby.inbox import delivery
from lobby.inbox.models import Delivery
from lobby.jobs import queue
from lobby.mail.models import Mail
from lobby.tables.models import Status, Table

register = template.Library()


class Figure(NamedTuple):
    label: str
    value: int | str
    url: str
    is_urgent: bool = False


@register.simple_tag(takes_context=True)
def figures(context: template.RequestContext) -> list[Figure]:
    user, shown = context.request.user, []
    if user.has_perm("chat.view_report"):
        reports = Report.objects.filter(handled=False).count()
        url = list_address(Report, handled__exact=0)
        shown.append(Figure(_("Open reports"), reports, url, reports > 0))
    if user.has_perm("tables.view_table"):
        failing = Table.objects.filter(FAILING).count()
        url = list_address(Table, jobs="failing")
        shown.append(Figure(_("Failing tables"), failing, url, failing > 0))
        running = Table.objects.filter(status=Status.RUNNING).count()
        url = list_address(Table, status__exact=Status.RUNNING)
        shown.append(Figure(_("Running tables"), running, url))
    unsent = Mail.objects.exclude(last_failure="").order_by("-due_at")
    if user.is_superuser and (latest := unsent.first()):
        label = _("Mails not sent yet: %(cause)s") % {"cause": latest.last_failure}
        shown.append(Figure(label, unsent.count(), "", is_urgent=True))
    if user.has_perm("inbox.view_delivery") and (count := delivery.undelivered().count()):
        is_new = delivery.undelivered().filter(notice__at__gt=clock.now() - timedelta(1)).exists()
        shown.append(Figure(_("Undelivered notices"), count, list_address(Delivery), is_new))
    if settings.REDIS_URL and user.has_module_perms("django_rq"):
        shown.append(_waiting_jobs())
    return shown


def _waiting_jobs() -> Figure:
    url = reverse("admin:django_rq_home")
    try:
        return Figure(_("Waiting jobs"), sum(len(queue.rq_queue(it)) for it in queue.THREADS), url)
    except RedisError:
        return Figure(_("Redis is out of reach"), "!", url, is_urgent=True)
