from tests.support.needs import on_both_set_ups
from tests.support.site import Site


@on_both_set_ups
def test_djangos_deployment_check_is_clean_behind_https(set_up):
    site = Site(
        set_up == "production",
        DJANGO_SETTINGS_MODULE="speedtisch.settings",
        SPEEDTISCH_URL="https://speedtisch.example",
        SPEEDTISCH_TRUSTED_PROXIES=1,
    )
    check = site.manage("check", "--deploy", "--fail-level=WARNING")
    site.close()
    assert check.stdout + check.stderr == "System check identified no issues (0 silenced).\n"
