from datetime import timedelta

import pytest
import time_machine
from django.http import Http404
from django.utils import timezone

from campaigns import audiences, seats
from campaigns.access import access_campaign
from campaigns.invitations import is_open
from campaigns.models import Persona
from play.deletion import delete_campaign
from play.invitations import invite, withdraw
from play.members import accept_invitation, change_role, keep_seat, remove_member
from rulebook.errors import Refusal
from tests.support.crew import fresh, make_user


def test_a_link_seats_a_whole_group(crew):
    token = invite(member=crew.gm).token
    joined = [accept_invitation(user=user, token=token) for user in (crew.outsider, make_user("Pia"))]
    assert [(member.seat, member.name, member.role) for member in joined] == [
        (5, "Olga", "player"),
        (6, "Pia", "player"),
    ]


@pytest.mark.parametrize("terms", [{"email": "olga@example.com"}, {"role": "gm"}])
def test_a_mailed_invitation_and_a_gms_work_once(crew, terms):
    token = invite(member=crew.gm, **terms).token
    assert accept_invitation(user=crew.outsider, token=token).role == terms.get("role", "player")
    with pytest.raises(Refusal, match="has been used"):
        accept_invitation(user=make_user("Pia"), token=token)


def test_a_gm_who_tries_the_link_neither_uses_it_up_nor_steps_down(crew):
    token = invite(member=crew.gm, email="olga@example.com").token
    assert accept_invitation(user=crew.gm.user, token=token).is_gm
    assert is_open(token)


def test_an_invitation_ends_when_withdrawn_replaced_or_two_weeks_old(crew):
    withdrawn, old = invite(member=crew.gm), invite(member=crew.gm)
    replaced, replacing = invite(member=crew.gm, email="O@example.com "), invite(member=crew.gm, email="o@example.com")
    withdraw(member=crew.gm, invitation_id=withdrawn.pk)
    assert [is_open(one.token) for one in (withdrawn, replaced, replacing, old)] == [False, False, True, True]
    with time_machine.travel(timezone.now() + timedelta(days=14, seconds=1)):
        assert not is_open(old.token)


def test_a_deleted_campaign_takes_nobody_in(crew):
    token = invite(member=crew.gm).token
    delete_campaign(member=crew.gm, name="the salt road")
    assert not is_open(token)


@pytest.mark.parametrize("token", ["", "\0", "x" * 5000, "é"])
def test_a_mangled_token_opens_nothing(crew, token):
    invite(member=crew.gm)
    assert not is_open(token)


def test_only_a_gm_invites(crew):
    with pytest.raises(Http404):
        invite(member=crew.ana)


def test_a_removed_player_needs_a_new_invitation_and_gets_their_old_seat(crew):
    old = invite(member=crew.gm)
    remove_member(member=crew.gm, seat=crew.ana.seat)
    with pytest.raises(Refusal, match="before you left"):
        accept_invitation(user=crew.ana.user, token=old.token)
    back = accept_invitation(user=crew.ana.user, token=invite(member=crew.gm, role="spectator").token)
    assert (back.pk, back.role, back.left_at) == (crew.ana.pk, "spectator", None)


def test_a_groups_link_does_not_undo_a_demotion(crew):
    token = invite(member=crew.gm).token
    assert accept_invitation(user=crew.watcher.user, token=token).role == "spectator"
    mailed = invite(member=crew.gm, email="wes@example.com").token
    assert accept_invitation(user=crew.watcher.user, token=mailed).role == "player"


def test_a_former_gm_cannot_use_a_link_they_saw_to_take_the_role_back(crew):
    change_role(member=crew.gm, seat=crew.ana.seat, role="gm")
    token = invite(member=crew.gm, role="gm").token
    change_role(member=crew.gm, seat=crew.ana.seat, role="player")
    assert not is_open(token)


def test_claiming_a_kept_seat_brings_its_character_and_its_secrets(crew):
    kept = keep_seat(member=crew.gm, name="Olga from the forum")
    Persona.objects.create(campaign=crew.campaign, owner=kept, name="Moth")
    token = invite(member=crew.gm, seat=kept.seat).token
    accept_invitation(user=crew.outsider, token=token)
    member = access_campaign(crew.outsider, crew.campaign.pk)
    assert (member.name, [persona.name for persona in member.personas.all()]) == ("Olga", ["Moth"])
    assert member.hears(audiences.of_seats([kept.seat]))
    assert not is_open(token)


@pytest.mark.parametrize(("role", "by_address"), [("player", False), ("player", True), ("spectator", False)])
def test_someone_with_a_seat_is_refused_another_seats_link(crew, visit, role, by_address):
    change_role(member=crew.gm, seat=crew.ana.seat, role=role)
    kept = keep_seat(member=crew.gm, name="Pia")
    token = invite(member=crew.gm, seat=kept.seat, email=crew.ana.user.email if by_address else "").token
    page = visit(crew.ana.user).read("invitation", token)
    assert "you have a seat already" in page
    assert "Join the campaign" not in page
    with pytest.raises(Refusal, match="kept for Pia"):
        accept_invitation(user=crew.ana.user, token=token)
    assert access_campaign(crew.ana.user, crew.campaign.pk).seat == crew.ana.seat
    assert accept_invitation(user=crew.outsider, token=token).seat == kept.seat


def test_a_spectator_invited_to_a_seat_by_address_keeps_their_other_characters(crew):
    kept = keep_seat(member=crew.gm, name="Ana")
    Persona.objects.create(campaign=crew.campaign, owner=kept, name="Moth")
    Persona.objects.create(campaign=crew.campaign, owner=crew.ana, name="Vega")
    change_role(member=crew.gm, seat=crew.ana.seat, role="spectator")
    token = invite(member=crew.gm, seat=kept.seat, email=crew.ana.user.email).token
    member = accept_invitation(user=crew.ana.user, token=token)
    assert {persona.name for persona in member.personas.all()} == {"Moth", "Vega"}
    assert fresh(crew.ana).left_at
    assert seats.seated(crew.campaign).filter(name="Ana").count() == 1


def test_a_taken_seat_cannot_be_offered(crew):
    with pytest.raises(Refusal, match="Ana already sits"):
        invite(member=crew.gm, seat=crew.ana.seat)
