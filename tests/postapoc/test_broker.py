from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

import pytest
from kombu import Connection

from postapoc.broker import Transport
from postapoc.celery import SCHEDULE


@pytest.fixture
def connect(tmp_path):
    return lambda: Connection(transport=Transport, transport_options={"folder": str(tmp_path)})


def take_all(channel):
    return [message.payload for message in iter(lambda: channel.get(no_ack=True), None)]


def queue(connection):
    simple = connection.SimpleQueue("work")
    return simple, simple.queue(connection.default_channel)


def test_each_message_reaches_one_reader_whole(connect):
    written = False

    def read():
        with connect() as connection:
            _, bound = queue(connection)
            taken = []
            while not written:
                taken += take_all(bound)
            return taken + take_all(bound)

    with ThreadPoolExecutor(2) as pool, connect() as connection:
        readers = [pool.submit(read) for _ in range(2)]
        simple, _ = queue(connection)
        try:
            for n in range(40):
                simple.put([n, "x" * 100_000])
        finally:
            written = True
        messages = [*readers[0].result(), *readers[1].result()]
        assert sorted(n for n, _ in messages) == list(range(40))


def test_a_file_spoilt_by_a_crash_is_passed_over(connect, tmp_path):
    with connect() as connection:
        simple, bound = queue(connection)
        simple.put("sound")
        (tmp_path / "work/0-cut.msg").write_text('{"body": "')
        (tmp_path / "work/0-half.partial").write_text('{"body": "')
        assert take_all(bound) == ["sound"]


@pytest.mark.parametrize("name", SCHEDULE)
def test_beat_names_only_real_tasks(name):
    module, _, function = name.rpartition(".")
    assert getattr(import_module(module), function).name == name
