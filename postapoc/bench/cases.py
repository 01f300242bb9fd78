"""The pages that are timed. Each is compared with the floor: a signed-in view that does nothing."""

import random
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle
from statistics import median

from postapoc.bench import prose
from postapoc.bench.site import Site
from postapoc.bench.tabs import Answer, Tab

# The first requests of each case are not counted.
WARM_UP = 6
POST = '<article class="post'
# The path in <link rel="stylesheet" href="/…"> or <script src="/…">.
_STYLE_OR_SCRIPT = re.compile(r'<(?:link rel="stylesheet"|script)[^>]* (?:href|src)="(/[^"]+)"')


@dataclass(frozen=True)
class CaseTiming:
    """A case's median time, in milliseconds and as a multiple of the floor's, and the most queries that it made."""

    name: str
    ms: float
    floors: float
    queries: int

    def __str__(self) -> str:
        return f"{self.name:<22}{self.ms:>9.2f} ms{self.floors:>8.2f} x floor{self.queries:>5} queries"


class Cases:
    def __init__(self, site: Site, runs: int) -> None:
        self.runs = runs
        self.dice = random.Random(3)
        self.gm = Tab(site.port, site.seats["gm"])
        self.players = {name: Tab(site.port, seat) for name, seat in site.seats["players"].items()}
        self.reader = next(iter(self.players.values()))
        names = list(self.players)
        next_names = [*names[1:], names[0]]
        self.turns = cycle(zip(names, next_names, strict=True))
        # The query string that leads one page further back in the thread.
        self.earlier = ""

    def usual(self) -> Iterator[CaseTiming]:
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

    def cold(self) -> Iterator[CaseTiming]:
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
            yield self._measure(name, case, before=self._another_posts)

    def first_visit(self) -> int:
        """Bytes of the last page and of the styles and scripts that it names, as they travel."""
        page = self._last_page()
        files = set(_STYLE_OR_SCRIPT.findall(page.text))
        return len(page.body) + sum(len(self.reader.get(path).body) for path in files)

    def _measure(
        self, name: str, case: Callable[[], Answer], before: Callable[[], object] = lambda: None
    ) -> CaseTiming:
        floors = []
        answers = []
        for run in range(WARM_UP + self.runs):
            before()
            # The two are asked in turn, so that a busy moment on the machine slows both.
            floor = self._floor()
            answer = case()
            if run >= WARM_UP:
                floors.append(floor)
                answers.append(answer)
        ms = median(answer.ms for answer in answers)
        floor_ms = median(floor.ms for floor in floors)
        most_queries = max(answer.queries for answer in answers)
        return CaseTiming(name=name, ms=ms, floors=ms / floor_ms, queries=most_queries)

    def _floor(self) -> Answer:
        return self.reader.get("/floor/")

    def _last_page(self) -> Answer:
        return self.reader.get(self.reader.thread).holding(POST).holding('id="composer"')

    def _page_back(self) -> Answer:
        page = self.reader.get(self.reader.thread + self.earlier).holding(POST)
        link = re.search(r"\?before=\d+", page.text)
        self.earlier = link[0] if link else ""
        return page

    def _dashboard(self) -> Answer:
        first_player = next(iter(self.players))
        return self.gm.get(f"{self.gm.campaign}desk/").holding(first_player)

    def _home(self) -> Answer:
        return self.reader.get("/").holding(self.reader.campaign)

    def _search(self, word: str) -> Answer:
        return self.reader.get(f"{self.reader.campaign}search/?words={word}")

    def _another_posts(self) -> None:
        others = [tab for tab in self.players.values() if tab is not self.reader]
        tab = self.dice.choice(others)
        tab.cursor = ""
        tab.poll()
        tab.post(prose.post_text(self.dice))

    def _post_move(self) -> Answer:
        """Each player in turn catches up with the thread, then makes a move on the next player."""
        name, target = next(self.turns)
        tab = self.players[name]
        tab.cursor = ""
        tab.poll()
        return tab.post(f"{prose.post_text(self.dice)}\n\n/read-a-person @{target}")
