"""Real processes: the command, a worker, Redis and an SMTP server."""

from email.utils import parseaddr

from moves.models import Roll
from play import sessions
from tests.support.mail import reply_bytes
from tests.support.processes import wait_for
from tests.support.site import postapoc, sharing_the_test_database


def test_a_dry_run_needs_no_token_and_no_database(tmp_path):
    raw = reply_bytes("play@example.com", "ada@example.com", "Привет.", "The gate is shut.").decode()
    run = postapoc("receive-mail", "--dry-run", data_dir=tmp_path, stdin=raw, LC_ALL="C", PYTHONIOENCODING="ascii")
    assert (run.returncode, run.stdout) == (0, "Привет.\n")
    run = postapoc("receive-mail", "--dry-run", data_dir=tmp_path, stdin=f"Auto-Submitted: auto-replied\n{raw}")
    assert (run.returncode, run.stdout) == (0, "ignored: an automatic reply\n")


def test_a_move_a_choice_and_the_end_of_a_session_by_mail(transactional_db, table, smtp, redis, launch, tmp_path):
    variables = sharing_the_test_database() | {
        "EMAIL_URL": smtp.url,
        "REDIS_URL": redis.url,
        "POSTAPOC_REPLY_ADDRESS": "play@example.com",
        "POSTAPOC_MAIL_DELAY": "0",
    }
    launch("worker", "--beat", **variables)
    vega = table.user("Vega").email

    def reply(message, text):
        raw = reply_bytes(parseaddr(message["Reply-To"])[1], vega, text, message.get_body(("plain",)).get_content())
        run = postapoc("receive-mail", data_dir=tmp_path, stdin=raw.decode(), **variables)
        assert run.stdout == "accepted\n", run.stdout + run.stderr

    table.post("GM", "Dremmer bars the gate, @Vega.")
    reply(smtp.wait_for(vega, "bars the gate"), "I take it from him.\n\n/seize-by-force @Dremmer")
    result = smtp.wait_for(vega, "Your reply is posted.")
    roll = Roll.objects.get(move_id="seize-by-force")
    assert f"for {roll.total}" in result.get_body(("plain",)).get_content()

    # The dice are real, and every result of this move has a pick.
    (pick,) = table.prompts("Vega")
    reply(result, "/choose " + " ".join(str(number) for number in range(1, pick.most + 1)))
    assert table.prompts("Vega") == []
    smtp.wait_for(table.user("GM").email, "Waiting on you")

    sessions.end_session(member=table.gm)
    asked = wait_for(lambda: [one for one in smtp.find(vega, "/choose") if "The scene" not in one["Subject"]])[0]
    reply(asked, "/choose 1 @Rook")
    smtp.wait_for(vega, "Your answer is in.")
    assert table.sheet("Rook").number(f"hx.{table.characters['Vega'].key}") == 1
