import pytest
from django.contrib.auth.models import Group, Permission

pytestmark = pytest.mark.usefixtures("boss")


def offered(client, path, language="en"):
    page = client.get(path, headers={"Accept-Language": language})
    return [
        (str(label), pk)
        for pk, label in page.context["adminform"].form["permissions"].field.choices
    ]


@pytest.mark.parametrize("language", ["en", "de"])
def test_no_two_permissions_share_a_label(client, language):
    labels = [label for label, _ in offered(client, "/admin/auth/group/add/", language)]
    assert len(labels) == len(set(labels)) > 10


def test_a_permission_is_labelled_with_what_it_allows(client):
    choices = dict(offered(client, "/admin/auth/group/add/"))
    chosen = [choices["Tables: Abort the table"], choices["Players: View"]]
    client.post("/admin/auth/group/add/", {"name": "Referees", "permissions": chosen})
    assert {it.codename for it in Group.objects.get().permissions.all()} == {
        "change_table",
        "view_user",
    }


def test_a_permission_with_no_effect_is_offered_only_to_a_group_that_holds_it(client):
    group, idle = Group.objects.create(name="Old"), Permission.objects.get(codename="change_player")
    path = f"/admin/auth/group/{group.pk}/change/"
    assert idle.pk not in dict(offered(client, path)).values()
    group.permissions.add(idle)
    assert idle.pk in dict(offered(client, path)).values()
