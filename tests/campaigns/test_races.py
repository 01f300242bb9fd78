from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from campaigns import seats
from campaigns.access import access_campaign
from play.invitations import invite
from play.members import accept_invitation, change_role, keep_seat, leave
from rulebook.errors import Refusal
from tests.support.crew import make_user

pytestmark = pytest.mark.django_db(transaction=True)


def successes(action, things):
    start = Barrier(len(things))

    def attempt(thing):
        start.wait()
        try:
            action(thing)
        except Refusal:
            return 0
        finally:
            connection.close()
        return 1

    with ThreadPoolExecutor(len(things)) as pool:
        return sum(pool.map(attempt, things))


def test_one_of_several_who_race_for_a_kept_seat_gets_it(crew):
    token = invite(member=crew.gm, seat=keep_seat(member=crew.gm, name="Pia").seat).token
    users = [make_user(f"Racer{n}") for n in range(6)]
    assert successes(lambda user: accept_invitation(user=user, token=token), users) == 1
    assert seats.seated(crew.campaign).filter(user__in=users).count() == 1


def test_gms_who_all_leave_at_once_leave_one_behind(crew):
    for other in (crew.ana, crew.ben):
        change_role(member=crew.gm, seat=other.seat, role="gm")
    gms = [access_campaign(one.user, crew.campaign.pk) for one in (crew.gm, crew.ana, crew.ben)]
    assert successes(lambda gm: leave(member=gm), gms) == 2
    assert seats.seated(crew.campaign).filter(role="gm").count() == 1
