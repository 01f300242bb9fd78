"""The pages of a five-year campaign, and of one a tenth its size. Each is timed just after someone has posted."""

from collections.abc import Iterator

from postapoc.bench import prose
from postapoc.bench.cases import Cases, CaseTiming
from postapoc.bench.site import Site
from postapoc.bench.tabs import Answer
from postapoc.bench.wide_data import OTHER_GAME


class WideCases(Cases):
    def __init__(self, site: Site, runs: int, campaign: str) -> None:
        """`campaign` is "wide" or "tenth", which also begins the name of each case."""
        super().__init__(Site(site.port, site.pid, site.seats[campaign]), runs)
        self.prefix = campaign
        self.character = next(iter(site.seats[campaign]["players"].values()))["character"]

    def after_a_post(self) -> Iterator[CaseTiming]:
        reader = self.reader
        for name, case in (
            ("front", lambda: self._page("", "The scene")),
            ("cast", lambda: self._page("cast/", "Drifter")),
            ("sheet", lambda: self._page(f"characters/{self.character}/", "Pack Alpha")),
            ("rules", lambda: self._page("rules/", "Act Under Fire")),
            ("picker", lambda: reader.open_picker().holding("Act Under Fire")),
            ("world", lambda: self._page("world/", "Landmark")),
            ("inbox", lambda: reader.get("/inbox/").holding(OTHER_GAME)),
            ("dashboard", self._dashboard),
            ("search", lambda: self._search(prose.COMMON_WORD).holding("<mark>")),
        ):
            yield self._measure(f"{self.prefix}-{name}", case, before=self._another_posts)
        yield self._measure(f"{self.prefix}-post", self._post_move, before=self._another_posts)

    def _page(self, path: str, words: str) -> Answer:
        return self.reader.get(self.reader.campaign + path).holding(words)


def wide_timings(site: Site, runs: int) -> Iterator[CaseTiming]:
    """Each case in the five-year campaign, and then in the small one."""
    wide = WideCases(site, runs, "wide").after_a_post()
    tenth = WideCases(site, runs, "tenth").after_a_post()
    for pair in zip(wide, tenth, strict=True):
        yield from pair
