"""Twenty clients at once, through two web servers, on whichever database the tests run on."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from django.urls import reverse

from moves.models import Roll
from play.sheets import edit_sheet
from tests.support.site import sharing_the_test_database
from tests.whole_site.faults.players import REFUSED, SAVED, Player
from threads.models import Post

CLIENTS = 20


def test_racing_clients_succeed_once(transactional_db, table, launch):
    variables = sharing_the_test_database() | {"POSTAPOC_RATE_LIMITS": "off"}
    webs = [launch("serve", "--web-only", **variables) for _ in range(2)]
    for web in webs:
        web.wait_until_up()
    vega = Player.at(table, "Vega")

    def race(request):
        gate = threading.Barrier(CLIENTS)

        def run(number):
            gate.wait()
            return request(webs[number % 2])[0]

        with ThreadPoolExecutor(CLIENTS) as pool:
            return Counter(pool.map(run, range(CLIENTS)))

    # One hold.
    table.post("Vega", "/read-a-person @Rook", dice=[3, 3])
    assert race(lambda web: vega.post(web, "/spend read-a-person 1 @Rook")) == {SAVED: 1, REFUSED: CLIENTS - 1}
    assert Post.objects.count() == 2

    # One prompt.
    table.post("Vega", "/seize-by-force @Dremmer", dice=[5, 4])
    prompt = next(one for one in table.prompts("Vega") if not one.optional)
    path, picks = reverse("prompt_answer", args=[table.campaign.pk, prompt.id]), {"pick": [1, 2, 3]}
    answers = table.campaign.events.filter(kind="answer")
    before = answers.count()
    assert race(lambda web: vega.send(web, path, picks)) == {SAVED: 1, REFUSED: CLIENTS - 1}
    assert answers.count() == before + 1

    # One request, sent twenty times.
    assert race(lambda web: vega.post(web, "/roll 1d20 # twice?", token="same")) == {SAVED: CLIENTS}
    assert Roll.objects.filter(label="twice?").count() == 1

    # One forward: every post stands, and one roll has the bonus.
    edit_sheet(member=table.gm, character_id=table.characters["Vega"].pk, edits={"forward": "1"})
    assert race(lambda web: vega.post(web, "/act-under-fire")) == {SAVED: CLIENTS}
    rolls = Roll.objects.filter(move_id="act-under-fire")
    assert Counter("forward" in str(roll.shown).lower() for roll in rolls) == {True: 1, False: CLIENTS - 1}
