"""The dealer's half of harm: weapons, damage dice, bonuses, and vehicles as weapons."""

from rulebook.engine.bonuses import applying, label_for
from rulebook.engine.card_text import Term
from rulebook.engine.conditions import break_cover
from rulebook.engine.data import Blow
from rulebook.engine.scope import Scope
from rulebook.engine.weapons import first_weapon, has_effect, tags_named
from rulebook.format.effects import Inflict
from rulebook.format.mechanisms import Vehicles
from rulebook.sheets import Item, Sheet


def strike(scope: Scope, effect: Inflict, by: Sheet | None, victims: list[Sheet]) -> None:
    """Make one blow a victim, from one roll of the damage dice. They land once the effects in hand are done."""
    if not victims:
        return
    world, frame = scope.world, scope.frame
    dealer = scope.acting_for(by) if by else None
    victims = [scope.acting_for(victim) for victim in victims]
    vehicles = world.pack.vehicles
    own = by is not None and by.key == frame.mover
    if vehicles and (effect.kind == vehicles.harm_kind or (own and dealer and dealer.kind == "vehicle")):
        blows = [blow for victim in victims for blow in _by_vehicle(scope, vehicles, effect, by, victim)]
    else:
        weapon = scope.weapon if own else first_weapon(dealer) if dealer else None
        weapon = weapon if effect.amount is None or frame.topic == "harm" else None
        base = _base(scope, effect, by, dealer, weapon, victims)
        blows = [_armed(scope, effect, dealer, weapon, victim, base, own=own) for victim in victims]
    move = world.move_of(frame)
    extras = [_extra(scope, label, amount) for label, amount in frame.extras.get(by.key if by else "", [])]
    for blow in blows:
        blow.depth = frame.depth
        blow.fatal = effect.fatal
        blow.commander = frame.mover if blow.victim == frame.proxy else ""
        blow.softened = frame.suffer.get(blow.commander or blow.victim, [])
        if by and blow.dealer and dealer and blow.victim != dealer.key:
            blow.behind = by.key
            blow.last_stand = own and bool(move and move.attack) and by.has("down")
            blow.terms = [*blow.terms, *extras]
            _add_bonuses(scope, effect, by, blow)
    if by:
        for name, _ in applying(scope, by, "inflicted", "ignore-armor", "damage-twice", enemies=victims):
            world.use_up(by, name)
        break_cover(world, by)
    world.blows += blows


def _base(
    scope: Scope, effect: Inflict, by: Sheet | None, dealer: Sheet | None, weapon: Item | None, victims: list[Sheet]
) -> Term:
    harm = scope.world.pack.harm
    if effect.amount is not None:
        rating, label = effect.amount, effect.label or harm.word
    elif weapon and weapon.rating is not None:
        rating, label = weapon.rating, weapon.name
    else:
        rating, label = harm.unarmed, weapon.name if weapon else "unarmed"
    purpose = f"damage:{dealer.key if dealer else ''}"
    amount = scope.amount(rating, purpose)
    if amount.dice and by and applying(scope, by, "damage-twice", enemies=victims):
        second = scope.amount(rating, purpose)
        label += f" ({rating}, the better of {amount.value} and {second.value})"
        amount = max(amount, second, key=lambda one: one.value)
    elif amount.dice:
        label += f" ({rating})"
    if amount.secret or (effect.amount is None and dealer and not dealer.shown):
        return Term(label=label, value=amount.value, secret="value", open_label=harm.word)
    return Term(label=label, value=amount.value)


def _extra(scope: Scope, label: str, written: int | str) -> Term:
    amount = scope.amount(written, "extra")
    return Term(label=f"{label} ({written})" if amount.dice else label, value=amount.value)


def _armed(
    scope: Scope, effect: Inflict, dealer: Sheet | None, weapon: Item | None, victim: Sheet, base: Term, *, own: bool
) -> Blow:
    pack = scope.world.pack
    tags = tags_named(pack, weapon.tags) if weapon else []
    return Blow(
        victim=victim.key,
        dealer=dealer.key if dealer else "",
        terms=[base],
        kind=effect.kind or next((tag.harm_kind for tag in tags if tag.harm_kind), ""),
        tags=[tag.id for tag in tags],
        ap=effect.ap or bool(weapon and weapon.has("ap")) or has_effect(pack, weapon, "ap"),
        area=has_effect(pack, weapon, "area") or (own and bool(scope.frame.inputs.get("autofire"))),
    )


def _add_bonuses(scope: Scope, effect: Inflict, by: Sheet, blow: Blow) -> None:
    world, frame = scope.world, scope.frame
    victim = world.sheets[blow.victim]
    terms = list(blow.terms)
    if effect.add:
        terms.append(Term(label=effect.label or "for the move", value=effect.add))
    for _, modifier in applying(scope, by, "inflicted", enemies=[victim]):
        terms.append(Term(label=label_for(world, modifier), value=modifier.amount))
    if percent := frame.percent.get(by.key):
        terms.append(scaled(terms, f"for +{percent}%", percent))
    if effect.half:
        terms.append(scaled(terms, "halved", -50))
    blow.terms = terms
    blow.ap = blow.ap or bool(applying(scope, by, "ignore-armor", enemies=[victim]))


def scaled(terms: list[Term], label: str, percent: int) -> Term:
    """The term that changes a sum by so many percent, rounding the result up."""
    so_far = max(0, sum(term.value for term in terms))
    secret = any(term.secret for term in terms)
    return Term(label=label, value=-(-so_far * percent // 100), secret="value" if secret else "", less=percent < 0)


def _by_vehicle(scope: Scope, rules: Vehicles, effect: Inflict, by: Sheet | None, victim: Sheet) -> list[Blow]:
    mine = scope.vehicle_of(by)
    if effect.kind == rules.harm_kind:
        victim = scope.vehicle_of(victim) or victim
    if effect.amount is not None or mine is None:
        given = Term(label=effect.label or scope.world.pack.harm.word, value=scope.amount(effect.amount or 0).value)
        dealer = mine or by
        return [
            Blow(
                victim=victim.key,
                dealer=dealer.key if dealer else "",
                terms=[given],
                kind=effect.kind or "",
                ap=effect.ap,
            )
        ]
    hit = scope.frame.inputs.get("hit", "glancing") if effect.kind is None else "glancing"
    on_person = victim.kind not in ("vehicle", "building")
    if hit == "glancing":
        if victim.kind == "vehicle":
            return [_glance(rules, mine, victim)]
        terms = [Term(label="glancing hit", value=rules.glancing)]
        return [Blow(victim=victim.key, dealer=mine.key, terms=terms, ap=on_person)]
    terms = [Term(label="direct hit", value=rules.direct), _rating(mine, rules.mass, rules.mass, 1)]
    if victim.kind != "vehicle":
        return [Blow(victim=victim.key, dealer=mine.key, terms=terms, ap=on_person)]
    terms.append(_rating(victim, rules.mass, f"their {rules.mass}", -1))
    dents = sum(term.value for term in terms) > victim.number("armor")
    blows = [Blow(victim=victim.key, dealer=mine.key, terms=terms) if dents else _glance(rules, mine, victim)]
    return [*blows, _glance(rules, victim, mine)] if hit == "ram" else blows


def _rating(vehicle: Sheet, track: str, label: str, sign: int) -> Term:
    return Term(label=label, value=sign * vehicle.number(track), secret="" if vehicle.shown else "value", less=sign < 0)


def _glance(rules: Vehicles, attacker: Sheet, defender: Sheet) -> Blow:
    best = max(rules.mass, rules.handling, key=defender.number)
    defence = _rating(defender, best, f"their {best}", -1).model_copy(update={"open_label": "their defence"})
    terms = [_rating(attacker, rules.mass, rules.mass, 1), defence]
    if (short := sum(term.value for term in terms)) < 0:
        secret = any(term.secret for term in terms)
        terms.append(Term(label="to stop at zero", value=-short, secret="term" if secret else ""))
    return Blow(victim=defender.key, dealer=attacker.key, terms=terms, kind=rules.harm_kind)
