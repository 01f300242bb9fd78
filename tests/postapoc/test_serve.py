import socket
import urllib.request

from tests.support.processes import alive, kill, listening, wait_for
from tests.support.site import postapoc


def healthy(site):
    try:
        return urllib.request.urlopen(f"{site.url}/healthz", timeout=30).status == 200
    except OSError:
        return False


def test_a_new_site_from_first_start_to_ctrl_c(launch, new_page, tmp_path):
    site = launch("serve").wait_until_up()
    assert f"Postapoc is at {site.url}/" in site.log
    assert (tmp_path / "secret-key").stat().st_mode & 0o077 == 0

    page = new_page(base_url=site.url, timezone_id="Europe/Lisbon")
    page.goto(site.first_account_link)
    page.get_by_label("Your name").fill("Ada")
    page.get_by_label("Email").fill("ada@example.com")
    page.get_by_label("Password").fill("rust and rain")
    page.get_by_role("button", name="Make my account").click()
    page.wait_for_url(f"{site.url}/")
    page.goto("/accounts/")
    assert page.get_by_label("Time zone").input_value() == "Europe/Lisbon"
    assert new_page().goto(site.first_account_link).status == 404

    heartbeat = tmp_path / "heartbeat"
    wait_for(heartbeat.exists, "the worker's heartbeat")
    # Only the server's parent process is killed, so its child must be cleared away too.
    before = site.pids()
    kill([min(site.pids("web")), *site.pids("worker")])
    heartbeat.unlink()
    wait_for(lambda: not any(map(alive, before)), "the old processes to end")
    wait_for(lambda: healthy(site) and heartbeat.exists(), "the restart")

    children = site.pids()
    assert site.stop() == 0
    wait_for(lambda: not any(map(alive, children)), "the children to end", 10)
    assert "Traceback" not in site.log


def test_the_children_end_when_the_supervisor_is_killed(site):
    running = site()
    children = running.pids()
    assert len(children) == 3
    kill([running.process.pid])
    wait_for(lambda: not any(map(alive, children)), "the children to end")
    assert not listening(running.port)


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as taken:
        done = postapoc("serve", "--port", taken.getsockname()[1], data_dir=tmp_path)
    assert done.returncode == 1
    assert "is in use" in done.stderr


def test_a_port_is_taken_from_the_moment_that_a_site_starts(launch, tmp_path):
    first = launch("serve")
    # It has only begun to migrate, and won't listen for some seconds.
    wait_for((tmp_path / "secret-key").exists, "the first site to start")
    second = postapoc("serve", "--port", first.port, data_dir=tmp_path / "second")
    assert "is in use" in second.stderr


def test_a_misspelt_command_and_a_missing_site_are_explained(tmp_path):
    assert postapoc("serv", data_dir=tmp_path).stderr == "There is no command “serv”. Did you mean serve?\n"
    done = postapoc("make-admin", "ada@example.com", data_dir=tmp_path)
    assert (done.returncode, "POSTAPOC_DATA_DIR" in done.stderr, "Traceback" in done.stderr) == (1, True, False)
