"""The hosting recipe on loopback: the compose file's processes and Caddyfile, without the containers."""

import http.client
import http.cookiejar
import os
import re
import ssl
import subprocess
import urllib.error
import urllib.parse
import urllib.request

import pytest
from ruamel.yaml import YAML

from tests.support.processes import free_port, listening, need, wait_for
from tests.support.site import ROOT

SERVICES = YAML(typ="safe").load(ROOT / "docker-compose.yml")["services"]


@pytest.fixture
def caddy(tmp_path):
    program, started = need("caddy"), []

    def start(site_url, upstream):
        # Only what keeps Caddy to this machine is added: no public ports, and its own certificate authority.
        local = "{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n"
        (tmp_path / "Caddyfile").write_text((ROOT / "Caddyfile").read_text().replace("{\n", local, 1))
        env = {"SITE_URL": site_url, "UPSTREAM": upstream, "HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
        env["PATH"] = os.pathsep.join([os.path.dirname(program), os.defpath])
        command = [word.replace("$$", "$") for word in SERVICES["caddy"]["command"]]
        with (tmp_path / "caddy.log").open("w") as log:
            started.append(subprocess.Popen(command, cwd=tmp_path, env=env, stderr=log))
        wait_for(
            lambda: list(tmp_path.glob("caddy/certificates/**/localhost.json")), (tmp_path / "caddy.log").read_text
        )
        return ssl.create_default_context(cafile=tmp_path / "caddy/pki/authorities/local/root.crt")

    yield start
    for process in started:
        process.kill()
        process.wait()


def test_from_nothing_to_an_https_site_that_sends_mail(launch, caddy, postgres, redis, smtp, tmp_path):
    url = f"https://localhost:{free_port()}"
    variables = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url, "EMAIL_URL": smtp.url}
    variables |= {"SITE_URL": url, "POSTAPOC_TRUSTED_PROXIES": "1"}
    web = launch(*SERVICES["web"]["command"][1:], "--host", "127.0.0.1", **variables).wait_until_up()
    for name in ("worker", "beat"):
        launch(*SERVICES[name]["command"][1:], **variables)
    trust, jar = caddy(url, f"127.0.0.1:{web.port}"), http.cookiejar.CookieJar()
    handlers = urllib.request.HTTPSHandler(context=trust), urllib.request.HTTPCookieProcessor(jar)
    visitor = urllib.request.build_opener(urllib.request.ProxyHandler({}), *handlers)

    def submit(address, **fields):
        page = visitor.open(address)
        fields["csrfmiddlewaretoken"] = re.search(r'csrfmiddlewaretoken" value="(\w+)', page.read().decode())[1]
        return visitor.open(urllib.request.Request(page.url, urllib.parse.urlencode(fields).encode(), {"Origin": url}))

    home = submit(web.first_account_link, name="Ada", email="ada@example.com", password1="rust and rain")
    assert home.url == f"{url}/"
    assert "max-age" in home.headers["Strict-Transport-Security"]
    assert {cookie.name for cookie in jar if cookie.secure} >= {"sessionid", "csrftoken"}
    # Going round the proxy leads back to it, but the container's health check is answered.
    plain = http.client.HTTPConnection("127.0.0.1", web.port)
    for path, status in (("/healthz", 200), ("/accounts/", 301)):
        plain.request("GET", path)
        answer = plain.getresponse()
        answer.read()
        assert answer.status == status

    submit(f"{url}/accounts/password/reset/", email="ada@example.com")
    smtp.wait_for("ada@example.com", f"{url}/accounts/password/reset/key/")
    check = SERVICES["worker"]["healthcheck"]["test"][1].replace("$$", "$")
    wait_for(lambda: subprocess.call(check, shell=True, env=web.env) == 0, "the worker's health check")
    assert "Running" in visitor.open(f"{url}/site/").read().decode()

    token = "0123456789abcdefghijklmnopqrstuv"
    with pytest.raises(urllib.error.HTTPError, match="404"):
        visitor.open(f"{url}/invitation/{token}/")
    assert "/invitation/[hidden]" in web.log
    web.kill()
    wait_for(lambda: not listening(web.port), "the web server to end")
    with pytest.raises(urllib.error.HTTPError, match="502"):
        visitor.open(f"{url}/invitation/{token}/")
    wait_for(lambda: '"status":502' in (tmp_path / "caddy.log").read_text(), "Caddy to log the failure")
    assert token not in web.log + (tmp_path / "caddy.log").read_text()


@pytest.mark.parametrize("typed", ["https://localhost:{}/", "HTTPS://LocalHost:{}", "https://LOCALHOST:{}// "])
def test_caddy_passes_on_every_path_however_the_address_is_typed(caddy, live_server, typed):
    port = free_port()
    trust = caddy(typed.format(port), live_server.url.removeprefix("http://"))
    connection = http.client.HTTPSConnection("localhost", port, context=trust)
    connection.request("GET", "/healthz")
    assert connection.getresponse().read() == b"ok\n"


@pytest.mark.parametrize(("ending", "starts"), [("", True), ("/", False), ("/game", False)])
def test_caddy_alone_refuses_an_address_that_it_would_serve_one_path_of(tmp_path, ending, starts):
    env = {"SITE_URL": f"https://play.example.com{ending}", "HOME": str(tmp_path)}
    done = subprocess.run([need("caddy"), "adapt"], cwd=ROOT, env=env, capture_output=True, text=True)
    assert (done.returncode == 0) == starts, done.stderr


def test_the_postgres_image_names_the_system_that_sorts_its_text():
    assert re.fullmatch(r"postgres:15-[a-z]+", SERVICES["postgres"]["image"])
