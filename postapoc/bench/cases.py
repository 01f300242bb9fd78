"""What is measured. Each request of a case is paired with one of the floor."""

import random
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle
from statistics import median

from postapoc.bench import prose
from postapoc.bench.site import Site
from postapoc.bench.tabs import Answer, Tab

WARM_UP = 6
POST = '<article class="post'


@dataclass(frozen=True)
class Result:
    name: str
    ms: float
    floors: float
    queries: int

    def __str__(self) -> str:
        return f"{self.name:<22}{self.ms:>9.2f} ms{self.floors:>8.2f} x floor{self.queries:>5} queries"


class Cases:
    def __init__(self, site: Site, runs: int) -> None:
        self.runs, self.dice = runs, random.Random(3)
        self.gm = Tab(site.port, site.seats["gm"])
        self.players = {name: Tab(site.port, seat) for name, seat in site.seats["players"].items()}
        self.reader = next(iter(self.players.values()))
        names = list(self.players)
        self.turns = cycle(zip(names, [*names[1:], names[0]], strict=True))
        self.earlier = ""

    def usual(self) -> Iterator[Result]:
        reader = self.reader
        yield self._measure("floor", self._floor)
        yield self._measure("thread-first", lambda: reader.get(f"{reader.thread}?first").holding(POST))
        yield self._measure("thread-last", self._last_page)
        yield self._measure("dashboard", self._dashboard)
        yield self._measure("home", self._home)
        yield self._measure("search", lambda: self._search(prose.COMMON_WORD).holding("<mark>"))
        reader.poll()
        yield self._measure("poll", lambda: reader.poll(expect=(204,)))
        # Last, since it changes what the others would show.
        yield self._measure("post-move", self._post_move)

    def cold(self) -> Iterator[Result]:
        """The same pages when the server has not drawn them before."""
        yield self._measure("thread-unseen", self._page_back)
        yield self._measure("search-rare", lambda: self._search(prose.RARE_WORD))
        self.reader.poll()
        for name, case in (
            ("thread-after-post", self._last_page),
            ("dashboard-after-post", self._dashboard),
            ("home-after-post", self._home),
            ("poll-after-post", lambda: self.reader.poll(expect=(200,))),
        ):
            yield self._measure(name, case, self._another_posts)

    def first_visit(self) -> int:
        """Bytes of the last page and of the styles and scripts that it names, as they travel."""
        page = self._last_page()
        files = set(re.findall(r'<(?:link rel="stylesheet"|script)[^>]* (?:href|src)="(/[^"]+)"', page.text))
        return len(page.body) + sum(len(self.reader.get(path).body) for path in files)

    def _measure(self, name: str, case: Callable[[], Answer], before: Callable[[], object] = lambda: None) -> Result:
        pairs = []
        for _ in range(WARM_UP + self.runs):
            before()
            pairs.append((self._floor(), case()))
        floors, answers = zip(*pairs[WARM_UP:], strict=True)
        ms = median(answer.ms for answer in answers)
        return Result(name, ms, ms / median(floor.ms for floor in floors), max(answer.queries for answer in answers))

    def _floor(self) -> Answer:
        return self.reader.get("/floor/")

    def _last_page(self) -> Answer:
        return self.reader.get(self.reader.thread).holding(POST).holding('id="composer"')

    def _page_back(self) -> Answer:
        page = self.reader.get(self.reader.thread + self.earlier).holding(POST)
        found = re.search(r"\?before=\d+", page.text)
        self.earlier = found[0] if found else ""
        return page

    def _dashboard(self) -> Answer:
        return self.gm.get(f"{self.gm.campaign}desk/").holding(next(iter(self.players)))

    def _home(self) -> Answer:
        return self.reader.get("/").holding(self.reader.campaign)

    def _search(self, word: str) -> Answer:
        return self.reader.get(f"{self.reader.campaign}search/?words={word}")

    def _another_posts(self) -> None:
        tab = self.dice.choice([tab for tab in self.players.values() if tab is not self.reader])
        tab.cursor = ""
        tab.poll()
        tab.post(prose.post_text(self.dice))

    def _post_move(self) -> Answer:
        """Each player in turn reads the next, having seen all that was posted."""
        name, target = next(self.turns)
        tab = self.players[name]
        tab.cursor = ""
        tab.poll()
        return tab.post(f"{prose.post_text(self.dice)}\n\n/read-a-person @{target}")
