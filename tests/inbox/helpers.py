from django.utils.translation import gettext

from lobby import clock
from lobby.inbox import delivery, notices, wording
from lobby.inbox.models import Delivery, Kind


@wording.words_for("test")
def _worded(notice):
    return wording.Worded(notice.facts["title"], gettext("Settings"), f"/{notice.subject}/")


def tell(user, title="Hello", subject="one", kind=Kind.YOUR_TURN, **more):
    return notices.send(user.pk, kind, "test", subject=subject, facts={"title": title}, **more)


def subscribe(client, subscription):
    return client.post("/inbox/push/on/", subscription, content_type="application/json")


def deliver():
    """Does what the scheduled job and a worker would."""
    for pk in Delivery.objects.filter(due_at__lte=clock.seconds()).values_list("pk", flat=True):
        delivery.attempt(pk)
