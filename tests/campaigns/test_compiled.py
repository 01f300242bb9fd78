import pytest
from django.db import DatabaseError, connection, transaction
from django.db.models import F, Func
from django.utils import timezone

from campaigns.access import reader_of, visible_events
from campaigns.compiled import compiled, prepared
from campaigns.models import Event, Member
from moves.access import open_prompts
from tests.support.site import postapoc
from threads.access import visible_posts
from threads.models import Post

both_kinds = pytest.mark.parametrize("kind", [compiled, prepared])


def posts(member, ids, after):
    return visible_posts(member).filter(pk__in=ids, position__gt=after).order_by("pk")


@both_kinds
def test_it_gives_each_reader_the_rows_that_the_plain_query_does(kind, table):
    ids = [table.post("Vega", text).pk for text in ("Hello.", "/w Rook hush", "/w GM hush")]
    gone = table.seat("Sam")
    gone.left_at = timezone.now()
    readers = [*map(table.member, ("GM", "Vega", "Rook")), reader_of(table.campaign), gone]
    fast = kind(posts)
    assert [len(fast(reader, ids, 0)) for reader in readers] == [3, 3, 2, 1, 0]
    for some in (ids[:1], ids[1:], [], list(range(2000)) + ids):
        assert [fast(reader, some, 0) for reader in readers] == [list(posts(reader, some, 0)) for reader in readers]
    assert fast(readers[0], [2**70], -(2**70)) == []
    assert fast(readers[2], ids, 0)[0].persona.name == "Vega"


@both_kinds
def test_strings_stay_values(kind, table):
    named = kind(lambda name: Member.objects.filter(name=name).values_list("seat", flat=True))
    assert [named(name) for name in ("The GM", "' OR 1=1 --", "2000100000", r"\1")] == [[1], [], [], []]


@both_kinds
def test_it_builds_the_query_only_the_first_time(kind, table, django_assert_num_queries):
    built = []
    events = kind(lambda member: built.append(member) or visible_events(member))
    events(table.member("Vega"))
    rook, times = table.member("Rook"), len(built)
    with django_assert_num_queries(1):
        events(rook)
    assert len(built) == times


def test_one_that_can_match_nothing_is_neither_asked_nor_built_again(table, django_assert_num_queries):
    built = []
    events = compiled(lambda ids: built.append(ids) or Event.objects.filter(pk__in=ids))
    with django_assert_num_queries(0):
        assert events([]) == events([]) == []
    assert len(built) == 1


@both_kinds
def test_a_percent_sign_in_the_sql_survives(kind, table):
    odd = kind(lambda seat: Member.objects.filter(seat=seat).values_list(F("seat") % 2, flat=True))
    assert odd(3) == [1]


@pytest.mark.parametrize(
    "build",
    [lambda seq: Event.objects.filter(seq=seq + 1), lambda seq: Event.objects.filter(seq=seq, at__lt=timezone.now())],
)
def test_a_query_that_depends_on_more_than_its_arguments_is_an_error(db, build):
    with pytest.raises(TypeError, match="cannot be compiled"):
        compiled(build)(1)


@both_kinds
@pytest.mark.parametrize("name", ["user_id", "user", "name", "campaign", "joined_at", "away_from", "personas", "hears"])
def test_reading_more_of_a_member_than_is_filled_in_is_an_error(kind, name, table):
    def build(member):
        getattr(member, name)
        return Member.objects.filter(pk=member.pk)

    with pytest.raises(TypeError, match=f"reads a member's {name} cannot be compiled"):
        kind(build)(table.member("Vega"))


@both_kinds
def test_a_member_can_be_the_value_of_a_filter(kind, table):
    for who in ("Vega", "Rook"):
        table.post(who, "Hello.")
    speakers = kind(lambda member: Post.objects.filter(author=member).values_list("persona__name", flat=True))
    assert [speakers(table.member(who)) for who in ("Vega", "Rook", "GM")] == [["Vega"], ["Rook"], []]


@both_kinds
def test_with_compiling_off_each_call_builds_its_query_from_the_real_arguments(kind, table, settings):
    settings.COMPILED_QUERIES = False
    built = []
    seats = kind(lambda member: built.append(member) or Member.objects.filter(user_id=member.user_id))
    vega, rook = table.member("Vega"), table.member("Rook")
    assert [seats(vega), seats(rook)] == [[vega], [rook]]
    assert built == [vega, rook]


def test_the_switch_reaches_the_site_from_the_environment(tmp_path):
    show = ("shell", "--no-imports", "-c", "from django.conf import settings; print(settings.COMPILED_QUERIES)")
    assert postapoc(*show, data_dir=tmp_path, POSTAPOC_COMPILED_QUERIES="off").stdout.strip() == "False"


@pytest.mark.sqlite_only
def test_sqlite_plans_a_query_only_the_first_time(table):
    """It calls the authorizer while it plans. A pattern or a partial index can make it plan at every run."""
    owed, planned = compiled(open_prompts), []
    table.post("Vega", "/read-a-sitch", dice=[4, 4])
    vega, rook = table.member("Vega"), table.member("Rook")
    connection.connection.set_authorizer(lambda *what: planned.append(what) or 0)
    try:
        assert owed(vega) == list(open_prompts(vega)) != []
        planned.clear()
        assert owed(rook) and not planned
    finally:
        connection.connection.set_authorizer(None)


@both_kinds
def test_a_constant_with_quotes_and_percent_signs_stays_a_value(kind, table):
    Member.objects.filter(seat=2).update(name="100%s O'Hara %(p0)s $1")
    named = kind(lambda seat: Member.objects.filter(seat=seat, name="100%s O'Hara %(p0)s $1"))
    assert [len(named(seat)) for seat in (1, 2)] == [0, 1]


@pytest.mark.postgres_only
def test_postgresql_keeps_one_statement_for_a_prepared_query_and_none_for_the_rest(table):
    def statements():
        kept = connection.connection.execute("SELECT statement, generic_plans FROM pg_prepared_statements")
        return [plans for sql, plans in kept if "= 77" in sql]

    def name(pk):
        return Member.objects.filter(pk=pk).exclude(seat=77).values_list("name", flat=True)

    gm, once = table.member("GM").pk, prepared(name)
    assert [compiled(name)(gm) for _ in range(9)] == [["The GM"]] * 9
    assert statements() == []
    assert [once(pk) for pk in [2**40, 2**30, *[gm] * 7]] == [[], [], *[["The GM"]] * 7]
    # The first five runs get plans of their own.
    assert statements() == [4]


@both_kinds
def test_it_works_on_after_a_failed_query_is_rolled_back(kind, table):
    class Broken(Func):
        template = "ABS(-9223372036854775807 - %(expressions)s)"

    overflow = kind(lambda seat: Member.objects.filter(seat=seat).values_list(Broken("seat"), flat=True))
    names = kind(lambda seat: Member.objects.filter(seat=seat).values_list("name", flat=True))
    assert names(1) == ["The GM"]
    with pytest.raises(DatabaseError), transaction.atomic():
        overflow(1)
    assert names(1) == ["The GM"]
    assert overflow(999) == []
