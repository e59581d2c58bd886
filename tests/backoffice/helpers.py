from django.contrib.auth.models import Permission

from lobby.backoffice.base import address_of, list_address
from tests.tables.helpers import person


def action_url(subject, name):
    return address_of(subject).replace("/change/", f"/do/{name}/")


def found(client, model, **query):
    return list(client.get(list_address(model, **query)).context["cl"].result_list)


def moderator(*codenames):
    user = person(is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__in=codenames))
    return user
