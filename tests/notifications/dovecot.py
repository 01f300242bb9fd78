"""A throwaway Dovecot with one mailbox, play@example.com, that takes plus-addressed mail."""

import grp
import os
import pwd
import shutil
import socket
import ssl
import subprocess
import tempfile
import time
from dataclasses import dataclass
from imaplib import IMAP4
from pathlib import Path
from urllib.parse import quote

import pytest

USER, PASSWORD = "play@example.com", "p@ss/wörd"

CONFIG = """
base_dir = {home}/run
state_dir = {home}/state
log_path = {home}/log
listen = 127.0.0.1
protocols = imap
ssl = yes
ssl_cert = <{home}/cert.pem
ssl_key = <{home}/key.pem
auth_failure_delay = 0
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
mail_location = maildir:{home}/mail
mail_fsync = never
namespace inbox {{
  inbox = yes
  mailbox "Courrier indésirable" {{
    special_use = \\Junk
  }}
}}
passdb {{
  driver = passwd-file
  args = {home}/users
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={home}/mail
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
"""


@dataclass
class Dovecot:
    port: int
    tls_port: int
    certificate: Path
    maildir: Path

    def url(self, *, tls=False, password=PASSWORD):
        scheme, port = ("imaps", self.tls_port) if tls else ("imap", self.port)
        return f"{scheme}://{quote(USER, safe='')}:{quote(password, safe='')}@127.0.0.1:{port}"

    def connect(self):
        imap = IMAP4("127.0.0.1", self.port, timeout=60)
        imap.starttls(ssl.create_default_context(cafile=self.certificate))
        imap.authenticate("PLAIN", lambda _: f"\0{USER}\0{PASSWORD}".encode())
        return imap

    def deliver(self, raw, *, seen=False, folder="INBOX"):
        with self.connect() as imap:
            imap.create(f'"{folder}"')
            assert imap.append(f'"{folder}"', r"(\Seen)" if seen else None, None, raw)[0] == "OK"

    def unseen(self):
        with self.connect() as imap:
            imap.select("INBOX", readonly=True)
            return len(imap.search(None, "UNSEEN")[1][0].split())


def _free_ports():
    with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
        return one.getsockname()[1], other.getsockname()[1]


@pytest.fixture
def dovecot():
    program = shutil.which("dovecot", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program or not shutil.which("openssl"):
        pytest.skip("needs Dovecot (dovecot-imapd) and openssl")
    # Dovecot won't read mail as root, and its user can't enter pytest's own folder.
    account = pwd.getpwnam("nobody") if os.getuid() == 0 else pwd.getpwuid(os.getuid())
    with tempfile.TemporaryDirectory(prefix="dovecot-", ignore_cleanup_errors=True) as folder:
        home = Path(folder)
        home.chmod(0o755)
        (home / "mail").mkdir()
        os.chown(home / "mail", account.pw_uid, account.pw_gid)
        (home / "users").write_text(f"{USER}:{{PLAIN}}{PASSWORD}\n", encoding="utf-8")
        make_key = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=127.0.0.1"
        files = "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
        subprocess.run(["openssl", *make_key.split(), *files.split()], cwd=home, check=True, capture_output=True)
        port, tls_port = _free_ports()
        names = {"user": account.pw_name, "group": grp.getgrgid(account.pw_gid).gr_name}
        (home / "conf").write_text(CONFIG.format(home=home, port=port, tls_port=tls_port, **names), encoding="utf-8")
        process = subprocess.Popen([program, "-F", "-c", home / "conf"])
        try:
            _wait_for(port, process)
            yield Dovecot(port, tls_port, home / "cert.pem", home / "mail")
        finally:
            process.terminate()
            process.wait(30)


def _wait_for(port, process):
    deadline = time.monotonic() + 60
    while process.poll() is None and time.monotonic() < deadline:
        try:
            socket.create_connection(("127.0.0.1", port)).close()
        except OSError:
            time.sleep(0.05)
        else:
            return
    pytest.fail("Dovecot did not start.")
