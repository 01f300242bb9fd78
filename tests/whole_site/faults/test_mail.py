"""Two web servers, two workers and two beats, while Redis, the mail server and the workers fail in turn."""

from collections import Counter

from django.utils import timezone

from notifications.models import Mail, State
from tests.support.processes import kill, wait_for
from tests.support.site import sharing_the_test_database
from tests.whole_site.faults.players import SAVED, Player


def test_every_owed_mail_arrives(transactional_db, table, launch, redis, smtp):
    variables = sharing_the_test_database() | {"EMAIL_URL": smtp.url, "REDIS_URL": redis.url}
    sites = [launch("serve", **variables) for _ in range(2)]
    for site in sites:
        site.wait_until_up()
    vega, gm = Player.at(table, "Vega"), table.user("GM").email
    waiting = Mail.objects.filter(state=State.WAITING)

    def all_sent(words):
        wait_for(lambda: smtp.find(gm, words) and not waiting.exists(), lambda: f"{words}:\n{sites[0].log}")

    def skip_the_wait():
        waiting.update(due_at=timezone.now())

    # Nothing fails, so nothing is sent twice.
    for number in range(6):
        assert vega.post(sites[number % 2], f"Calm {number}.")[0] == SAVED
    all_sent("Calm 5.")
    assert [len(smtp.find(gm, f"Calm {number}.")) for number in range(6)] == [1] * 6

    redis.stop()
    smtp.stop()
    assert vega.post(sites[0], "Both are down.")[0] == SAVED
    wait_for(lambda: all("WARNING" in site.log or "ERROR" in site.log for site in sites), "the workers to miss Redis")
    redis.start()
    wait_for(waiting.exclude(error="").exists, lambda: f"a try at the dead mail server:\n{sites[0].log}")
    smtp.start()
    skip_the_wait()
    all_sent("Both are down.")
    assert set(Counter(message["Message-ID"] for message in smtp.messages).values()) == {1}

    # The server has the mail, and the worker dies before it hears so.
    smtp.answering.clear()
    assert vega.post(sites[1], "Cut off.")[0] == SAVED
    first = smtp.wait_for(containing="Cut off.")
    workers = []
    for site in sites:
        workers += site.pids("worker")
    kill(workers)
    smtp.answering.set()
    skip_the_wait()
    all_sent("Cut off.")
    assert [message["Message-ID"] for message in smtp.find(first["To"], "Cut off.")] == [first["Message-ID"]] * 2
