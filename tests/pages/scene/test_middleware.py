"""The quick sign-in checks of the busy pages and of polls do just what Django's own check does without them."""

import re
from datetime import timedelta

import pytest
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.models import Session
from django.db import transaction
from django.test import override_settings
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign, Member, Role
from characters.models import Character
from tests.support.pages import settled
from tests.support.visitor import Visitor
from threads.live import make_cursor
from threads.models import ReadMark

QUICK_CHECKS = {"pages.scene.middleware.know_open_tabs", "pages.scene.middleware.answer_polls"}


class Tab:
    """Vega's tab, and the things that can happen to it while it is open."""

    def __init__(self, table, settings):
        self.table = table
        self.settings = settings
        self.visitor = Visitor("Vega", table)
        self.cookie = self.visitor.client.cookies[settings.SESSION_COOKIE_NAME].value
        self.users = User.objects.filter(pk=table.user("Vega").pk)
        self.seats = Member.objects.filter(pk=table.member("Vega").pk)

    def store(self, key, value):
        session = self.visitor.client.session
        session[key] = value
        session.save()

    def forget(self, key):
        session = self.visitor.client.session
        del session[key]
        session.save()

    def send_cookie(self, cookie):
        self.cookie = cookie

    def rotate_secret_key(self, *, keep_old):
        if keep_old:
            self.settings.SECRET_KEY_FALLBACKS = [self.settings.SECRET_KEY]
        self.settings.SECRET_KEY = "another key altogether, as long as the first one ought to be"

    def view_as_rook(self):
        self.seats.update(role=Role.GM)
        self.visitor.send("view_as", seat=self.table.member("Rook").seat)


STILL_SEATED = {
    "nothing": lambda tab: None,
    "made a spectator": lambda tab: tab.seats.update(role=Role.SPECTATOR),
    "made a GM": lambda tab: tab.seats.update(role=Role.GM),
    "viewing as another": lambda tab: tab.view_as_rook(),
    "new time zone": lambda tab: tab.users.update(timezone="Asia/Tokyo"),
}
LEFT_TO_DJANGO = {
    "expired": lambda tab: Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1)),
    "signed out": lambda tab: tab.visitor.client.logout(),
    "new password": lambda tab: tab.users.update(password="another"),
    "signed out everywhere": lambda tab: tab.users.get().sign_out_everywhere(),
    "suspended": lambda tab: tab.users.update(is_active=False),
    "account deleted": lambda tab: tab.users.delete(),
    "removed": lambda tab: tab.seats.update(left_at=timezone.now()),
    "seat given up": lambda tab: tab.seats.update(user=None),
    "campaign deleted": lambda tab: Campaign.objects.update(deleted_at=timezone.now()),
    "secret key replaced": lambda tab: tab.rotate_secret_key(keep_old=False),
    "secret key rotated": lambda tab: tab.rotate_secret_key(keep_old=True),
    "damaged session": lambda tab: Session.objects.update(session_data="damaged"),
    "altered cookie": lambda tab: tab.send_cookie(tab.cookie[::-1]),
    "cookie in capitals": lambda tab: tab.send_cookie(tab.cookie.upper()),
    "short cookie": lambda tab: tab.send_cookie("abc"),
    "long cookie": lambda tab: tab.send_cookie(tab.cookie * 20),
    "empty cookie": lambda tab: tab.send_cookie(""),
    "unknown backend": lambda tab: tab.store(BACKEND_SESSION_KEY, "django.contrib.auth.backends.ModelBackend"),
    "no backend": lambda tab: tab.forget(BACKEND_SESSION_KEY),
    "no user": lambda tab: tab.forget(SESSION_KEY),
    "unknown user": lambda tab: tab.store(SESSION_KEY, "987654321"),
    "no password hash": lambda tab: tab.forget(HASH_SESSION_KEY),
    "null password hash": lambda tab: tab.store(HASH_SESSION_KEY, None),
}


def outcome(tab, ask):
    """All that a request answers and leaves behind, and whether the quick check knew the reader. It is then undone."""
    name = tab.settings.SESSION_COOKIE_NAME
    # A test client reads MIDDLEWARE once, so each request needs a new one.
    visitor = Visitor(None, tab.table)
    visitor.client.cookies[name] = tab.cookie
    with transaction.atomic():
        response = ask(visitor)
        cookie = response.cookies.get(name)
        answered = {
            "status": response.status_code,
            "page": settled(response.content),
            "may be stored": response.get("Cache-Control") != "no-store",
            "user": response.wsgi_request.user.pk,
            "cookie": cookie and (cookie["max-age"], cookie.value == tab.cookie),
            "sessions": [(row.pk == tab.cookie, row.get_decoded()) for row in Session.objects.all()],
            "read marks": list(ReadMark.objects.order_by("pk").values_list("member", "seq")),
        }
        transaction.set_rollback(True)
    went_no_further = not hasattr(response.wsgi_request, "session")
    return answered, went_no_further or hasattr(response.wsgi_request, "seat")


@pytest.mark.parametrize("change", [*STILL_SEATED, *LEFT_TO_DJANGO])
def test_the_quick_check_agrees_with_djangos(table, settings, change):
    tab = Tab(table, settings)
    gm = table.gm
    since = gm.campaign.last_seq
    table.post("GM", "Dusk. [private=Vega]A glint.[/private]")
    seat, last_seq = table.member("Vega").seat, table.gm.campaign.last_seq
    (STILL_SEATED | LEFT_TO_DJANGO)[change](tab)
    scene = table.scene.pk
    requests = [
        lambda visitor: visitor.get("poll", scene, cursor=make_cursor(gm, since), htmx=True),
        lambda visitor: visitor.get("poll", scene, cursor=make_cursor(gm, since), seat=seat, htmx=True),
        lambda visitor: visitor.send("thread_read", scene, cursor=make_cursor(gm, last_seq), htmx=True),
    ]
    assert QUICK_CHECKS.issubset(settings.MIDDLEWARE)
    usual_middleware = [name for name in settings.MIDDLEWARE if name not in QUICK_CHECKS]
    for open_to_readers in (False, True):
        Campaign.objects.update(open_to_readers=open_to_readers)
        for ask in requests:
            quick, was_known = outcome(tab, ask)
            with override_settings(MIDDLEWARE=usual_middleware):
                usual, _ = outcome(tab, ask)
            assert quick == usual
            assert was_known == (change in STILL_SEATED)


def test_a_seat_in_one_campaign_opens_no_other(table, make_table):
    other = make_table()
    cursor = make_cursor(other.gm)
    other.post("GM", "Not for outsiders.")
    outsider = Visitor(table.user("Vega"), other)
    assert outsider.get("poll", other.scene.pk, cursor=cursor, htmx=True).status_code == 404
    assert Visitor("Vega", other).get("poll", other.scene.pk, cursor=cursor, htmx=True).status_code == 200


def test_only_a_script_that_names_its_own_seat_skips_the_rest_of_the_middleware(table, visit):
    cursor, vega, seat = make_cursor(table.gm), visit("Vega"), table.member("Vega").seat
    table.post("GM", "Dusk.")

    def is_guarded_as_a_page(**asked):
        return "Content-Security-Policy" in vega.get("poll", table.scene.pk, cursor=cursor, **asked)

    assert not is_guarded_as_a_page(seat=seat, htmx=True)
    assert is_guarded_as_a_page(seat=seat)
    assert is_guarded_as_a_page(seat=table.gm.seat, htmx=True)


def test_a_seat_is_not_opened_by_the_session_of_someone_with_the_same_password_hash(table, visit):
    User.objects.update(password="the same")
    cursor = make_cursor(table.gm)
    table.post("GM", "/w Vega Only you.")
    answer = visit("Rook").get("poll", table.scene.pk, cursor=cursor, seat=table.member("Vega").seat, htmx=True)
    assert answer.status_code == 409


BUSY_PAGES = {
    "thread": Visitor.thread,
    "front": lambda visitor: visitor.get("campaign"),
    "desk": lambda visitor: visitor.get("dashboard"),
    "sheet": lambda visitor: visitor.get("sheet", Character.objects.get(persona__name="Vega").pk),
}


@pytest.mark.parametrize("page", BUSY_PAGES)
@pytest.mark.parametrize("change", ["nothing", "viewing as another", "new password", "removed"])
def test_the_quick_check_agrees_with_djangos_on_a_busy_page(table, settings, change, page):
    tab = Tab(table, settings)
    table.post("GM", "Dusk. [private=Vega]A glint.[/private]")
    (STILL_SEATED | LEFT_TO_DJANGO)[change](tab)
    quick, was_known = outcome(tab, BUSY_PAGES[page])
    with override_settings(MIDDLEWARE=[name for name in settings.MIDDLEWARE if name not in QUICK_CHECKS]):
        usual, _ = outcome(tab, BUSY_PAGES[page])
    # The page says in milliseconds how much longer it is lively.
    for answered in (quick, usual):
        answered["page"] = re.sub(rb'data-pace="[^"]*"', b"", answered["page"])
    assert quick == usual and was_known == (change in STILL_SEATED)
