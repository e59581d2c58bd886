import pytest

pytestmark = pytest.mark.django_db

FORM = "application/x-www-form-urlencoded"


@pytest.mark.parametrize("path", ["/accounts/login/", "/admin/login/", "/language/"])
@pytest.mark.parametrize(
    ("form", "words"),
    [
        ({"data": "login=" + "x" * 70_000, "content_type": FORM}, "at most 64 KB"),
        ({"data": {"login": "x" * 70_000}}, "at most 64 KB"),
        ({"data": "a=1&" * 2000, "content_type": FORM}, "too many fields"),
    ],
)
def test_an_oversized_form_gets_413_and_no_traceback(client, caplog, path, form, words):
    response = client.post(path, **form)
    assert (response.status_code, words in response.text) == (413, True)
    assert not [record for record in caplog.records if record.exc_info]
