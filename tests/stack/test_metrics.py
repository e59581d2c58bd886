from contextlib import ExitStack
from dataclasses import replace

from prometheus_client.parser import text_string_to_metric_families

from tests.support.needs import on_both_set_ups
from tests.support.player import http, play_out, receive
from tests.support.processes import wait_until


def read(url, admin):
    text = http.get(f"{url}/metrics", headers=admin.headers).raise_for_status().text
    return {
        (sample.name.removeprefix("speedtisch_"), *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }


@on_both_set_ups
def test_each_web_process_tells_the_whole_sites_figures(own_site, set_up):
    webs = 2 if set_up == "production" else 1
    site = own_site(webs=webs)
    admin, ada, bob = site.player(is_staff=True), site.player(), site.player()
    bob = replace(bob, url=site.urls[-1])
    play_out(ada.open_table(), ada)
    play_out(bob.open_table(), bob)
    table = ada.table_for(bob)
    with ExitStack() as sockets:
        for player in (ada, bob, bob):
            receive(sockets.enter_context(player.socket(table["id"])), "hello")
        site.clock.advance(table["clocks"]["clock"] + 10 + 20)  # past the grace by 20 s
        wait_until(lambda: ada.get(f"tables/{table['id']}")["seq"] > table["seq"])
        causes = site.python(
            "from lobby.tables.models import Row\n"
            "result = list(Row.objects.exclude(move=None).values_list('cause', flat=True))"
        )
        expected = {
            **{("moves_total", cause, "tiny"): causes.count(cause) for cause in set(causes)},
            ("move_seconds_count", "tiny"): len(causes),
            ("lateness_seconds_count", "computer"): causes.count("computer"),
            ("lateness_seconds_bucket", "timeout", "10.0"): 0,
            ("lateness_seconds_bucket", "timeout", "+Inf"): 1,
            ("tables", "tiny", "running"): 1,
            ("queued_jobs", "moves"): 0,
            ("sockets",): 3,
            ("web_processes",): webs,
        }
        assert set(causes) == {"person", "computer", "timeout"}
        for url in site.urls:
            wait_until(lambda url=url: expected.items() <= read(url, admin).items(), expected)
    if site.redis:
        site.workers[0].kill()
        wait_until(lambda: read(site.url, admin)["queued_jobs", "timeouts"] > 0)
        site.redis.kill()
        assert read(site.url, admin)["redis_up",] == 0
