"""The victim's half of harm: who really takes it, size, weaknesses, shield and armor."""

from dataclasses import dataclass, field

from rulebook.engine.blows import scaled
from rulebook.engine.bonuses import is_against, label_for, modifiers_on
from rulebook.engine.card_text import Term, Text, compose, summed
from rulebook.engine.data import Blow
from rulebook.engine.weapons import tags_named
from rulebook.engine.world import World
from rulebook.sheets import Modifier, Sheet


@dataclass
class Sum:
    """What a blow comes to as things stand. Working it out changes nothing."""

    blow: Blow
    victim: Sheet
    terms: list[Term]
    absorbed: int = 0
    spent: list[tuple[Sheet, str]] = field(default_factory=list)

    @property
    def total(self) -> int:
        return max(0, sum(term.value for term in self.terms))

    @property
    def secret(self) -> bool:
        return any(term.secret for term in self.terms)


def work_out(world: World, blow: Blow) -> Sum:
    result = Sum(blow, world.sheets[blow.victim], list(blow.terms))
    if blow.heals or blow.kind:
        return result
    dealer = world.sheets.get(blow.dealer)
    enemies = [sheet for sheet in (dealer, world.sheets.get(blow.behind)) if sheet]
    aimed_at = result.victim
    for modifier in _take(world, result, aimed_at, "redirect", enemies, most=1):
        result.victim = world.sheets.get(modifier.other, aimed_at)
    victim = result.victim
    suffered = _take(world, result, victim, "suffered", enemies)
    labelled = [Term(label=label_for(world, modifier), value=modifier.amount) for modifier in suffered]
    pierces = _weaknesses(world, result) or any(modifier.ap for modifier in suffered)
    result.terms += [term for term in labelled if term.value > 0]
    result.terms += _size(world, blow, dealer, victim, ap=blow.ap or pierces)
    if _halved(world, result, {aimed_at.key, victim.key}):
        result.terms.append(scaled(result.terms, "halved", -50))
    result.terms += [*blow.softened, *(term for term in labelled if term.value < 0)]
    if world.pack.harm.health and world.pack.harm.health.shields:
        result.absorbed = min(result.total, victim.number("shield"))
        result.terms.append(_taken_off("shield", result.absorbed, victim))
    if not blow.ap and (not pierces or not victim.shown):
        extra = [] if pierces else _take(world, result, victim, "armor", enemies)
        armor = 0 if pierces else victim.number("armor") + sum(modifier.amount for modifier in extra)
        result.terms.append(_taken_off("armor", max(0, armor), victim))
    if world.pack.harm.health and not blow.fatal:
        spared = max(0, result.total - max(0, victim.number("health") - 1))
        result.terms.append(Term(label="to spare them", value=-spared, secret="" if victim.shown else "term"))
    return result


def _taken_off(label: str, amount: int, victim: Sheet) -> Term:
    return Term(label=label, value=-amount, secret="" if victim.shown else "value", less=True)


def _take(
    world: World, result: Sum, sheet: Sheet, alters: str, enemies: list[Sheet], most: int | None = None
) -> list[Modifier]:
    found = [pair for pair in modifiers_on(world, sheet, alters) if is_against(pair[1], enemies)][:most]
    result.spent += [(sheet, name) for name, _ in found]
    return [modifier for _, modifier in found]


def _halved(world: World, result: Sum, victims: set[str]) -> bool:
    for sheet in world.sheets.values():
        for name, modifier in modifiers_on(world, sheet, "halve"):
            if victims & {sheet.key, modifier.other}:
                result.spent.append((sheet, name))
                return True
    return False


def _weaknesses(world: World, result: Sum) -> bool:
    """Add harm for each tag that the victim is weak to, and say whether one pierces armor."""
    pierces = False
    for name, how in result.victim.fields.get("weak_to", {}).items():
        for tag in tags_named(world.pack, [name]):
            if tag.id in result.blow.tags and tag.effect == "bane" and how == "ap":
                pierces = True
            elif tag.id in result.blow.tags and tag.effect in ("bane", "burn"):
                dealer = world.sheets.get(result.blow.dealer)
                shown = result.victim.shown and (dealer is None or dealer.shown)
                result.terms.append(Term(label=tag.name.lower(), value=1, secret="" if shown else "term"))
    return pierces


def _size(world: World, blow: Blow, dealer: Sheet | None, victim: Sheet, *, ap: bool) -> list[Term]:
    groups = world.pack.groups
    if not groups or dealer is None:
        return []
    kinds = {dealer.kind, victim.kind}
    if "gang" not in kinds or kinds & {"vehicle", "building"}:
        return []
    ranks = {size.id: rank for rank, size in enumerate(groups.sizes)}
    steps = ranks.get(dealer.fields.get("size", ""), 0) - ranks.get(victim.fields.get("size", ""), 0)
    if steps < 0 and (blow.area or (ap and groups.size_is_armor)):
        steps = 0
    secret = any(sheet.kind == "gang" and not sheet.shown for sheet in (dealer, victim))
    return [Term(label="for size", value=steps, secret="value" if secret else "")]


def spelled_out(world: World, result: Sum) -> Text:
    blow, harm = result.blow, world.pack.harm
    kind = next((kind.name for kind in harm.kinds if kind.id == blow.kind), None)
    what = "healing" if blow.heals else kind or (f"{harm.word} (ap)" if blow.ap else harm.word)
    dealer = world.sheets.get(blow.dealer)
    if dealer and not dealer.shown and not kind:
        # Whether an NPC's weapon pierces armor is one of its numbers.
        what_text = Text(open="healing" if blow.heals else harm.word, full=what)
    else:
        what_text = compose("{what}", what=what)
    template = (
        "{victim}, {what} from {dealer}: {sum}" if dealer and dealer is not result.victim else "{victim}, {what}: {sum}"
    )
    return compose(
        template, victim=result.victim, what=what_text, dealer=dealer or "", sum=summed(result.terms, result.total)
    )
