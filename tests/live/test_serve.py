import pytest

from lobby.server.management.commands.serve import Command
from lobby.web import address
from tests.live.helpers import synced
from tests.support.processes import wait_until


def test_a_plain_start_prints_the_address_and_mentions_the_network(live):
    printed = live.webs[0].output()
    assert f"Speedtisch is at {live.url}/" in printed
    assert "--lan" in printed


def test_a_port_that_is_taken_is_told_plainly(live):
    run = live.manage("serve", "--port", live.url.rsplit(":", 1)[1])
    assert run.returncode == 1
    assert "Choose another with --host or --port." in run.stderr
    assert "Traceback" not in run.stderr


def test_lan_prints_a_qr_code_and_invitations_use_that_address(monkeypatch, capsys, rf):
    monkeypatch.setattr(address, "lan_addresses", lambda: ["192.168.7.9"])
    monkeypatch.setattr(address, "_lan_url", "")
    Command().tell_lan(8123)
    printed = capsys.readouterr().out
    assert "http://192.168.7.9:8123/" in printed
    assert printed.count("█") > 100
    assert address.site_url(rf.get("/")) == "http://192.168.7.9:8123"


@pytest.mark.parametrize("set_up", ["production"])
def test_healthz_fails_while_redis_or_the_database_does(own_site):
    site = own_site()
    for service in site.services:
        service.kill()
        assert site.health() == 503
        service.start()
        wait_until(lambda: site.health() == 200)


@pytest.mark.parametrize("set_up", ["embedded"])
def test_sqlites_log_reaches_its_file_before_a_move_has_to_copy_it(own_site):
    site = own_site()
    name = site.player("Checkpointed").name.encode()
    wait_until(lambda: name in (site.data / "speedtisch.sqlite3").read_bytes(), seconds=10)


@pytest.mark.parametrize("set_up", ["embedded"])
def test_without_uvloop_sockets_work_on_pythons_own_loop(own_site, tmp_path):
    (tmp_path / "uvloop.py").write_text("print('no uvloop', flush=True)\nraise ImportError")
    site = own_site(PYTHONPATH=tmp_path)
    player = site.player()
    with player.socket(player.open_table()["id"]) as socket:
        assert synced(socket)["status"] == "running"
    assert "no uvloop" in site.webs[0].output()
