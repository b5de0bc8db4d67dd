"""What can be said against another move, beside the chosen one. The rules are listed weightiest first."""

from collections.abc import Callable

from cassino.coach.counting import Race, card_race, is_rival, known_hand, spade_race, spades_in
from cassino.coach.outlook import Outlook, Threat, takes_value
from cassino.coach.wording import describe, named
from cassino.words import Phrase

Contrast = Callable[[Outlook, Outlook], Phrase | None]


def _holding(outlook: Outlook, threat: Threat) -> Phrase:
    view = outlook.view
    backs_a_build = any(
        is_rival(view, build.owner) and takes_value(threat.card, build.value) for build in view.builds
    )
    key = "hint.rival_holds" if backs_a_build or known_hand(view) else "hint.rival_may_hold"
    return Phrase(key, rank=threat.card.rank_label)


def _opens_sweep(chosen: Outlook, other: Outlook) -> Phrase | None:
    if not other.sweep_threats or chosen.sweep_threats:
        return None
    threat = max(other.sweep_threats, key=lambda threat: threat.copies)
    return Phrase("hint.opens_sweep", other=describe(other.move), holding=_holding(other, threat))


def _exposes_points(chosen: Outlook, other: Outlook) -> Phrase | None:
    for card in sorted(other.table, key=lambda card: -card.points):
        threats = other.threats_to(card)
        if card.points and threats and not chosen.threats_to(card):
            holding = _holding(other, max(threats, key=lambda threat: threat.copies))
            return Phrase(
                "hint.exposes_points",
                other=describe(other.move),
                holding=holding,
                card=card,
                count=card.points,
            )
    return None


def _risks_build(chosen: Outlook, other: Outlook) -> Phrase | None:
    for build in other.own_builds:
        threats = other.threats_to(build.cards[0])
        if threats and not any(chosen.threats_to(card) for card in build.cards):
            holding = _holding(other, threats[0])
            return Phrase("hint.risks_build", other=describe(other.move), holding=holding, value=build.value)
    return None


def _takes_fewer(chosen: Outlook, other: Outlook) -> Phrase | None:
    if 0 < len(other.won) < len(chosen.won) and card_race(other.view) is Race.OPEN:
        return Phrase("hint.takes_fewer", other=describe(other.move), count=len(other.won))
    return None


def _feeds_haul(chosen: Outlook, other: Outlook) -> Phrase | None:
    threat = other.biggest_threat
    ours = len(chosen.biggest_threat.take) if chosen.biggest_threat else 0
    if threat is None or len(threat.take) <= max(ours, 1) or card_race(other.view) is not Race.OPEN:
        return None
    return Phrase(
        "hint.feeds_haul", other=describe(other.move), holding=_holding(other, threat), count=len(threat.take)
    )


def _feeds_more_takers(chosen: Outlook, other: Outlook) -> Phrase | None:
    if other.taker_count <= chosen.taker_count:
        return None
    if known_hand(other.view):
        blocked = {threat.card for threat in chosen.threats}
        threat = next(threat for threat in other.threats if threat.card not in blocked)
        holding, take = _holding(other, threat), named(threat.take)
        return Phrase("hint.feeds_known_card", other=describe(other.move), holding=holding, take=take)
    return Phrase(
        "hint.feeds_more_takers",
        other=describe(other.move),
        before=chosen.taker_count,
        after=other.taker_count,
    )


def _gives_spade(chosen: Outlook, other: Outlook) -> Phrase | None:
    card = other.move.card
    if other.move.kind != "trail" or spade_race(other.view) is not Race.OPEN:
        return None
    if spades_in([card]) > spades_in([chosen.move.card]) and other.threats_to(card):
        return Phrase("hint.gives_spade", card=card)
    return None


def _cashes_in_early(chosen: Outlook, other: Outlook) -> Phrase | None:
    later = chosen.next_capture(other.move.card)
    if other.won and later and len(later.take) > len(other.move.take):
        return Phrase(
            "hint.cashes_in_early", card=later.card, now=len(other.move.take), count=len(later.take)
        )
    return None


def _spends_last_capture(chosen: Outlook, other: Outlook) -> Phrase | None:
    if not chosen.view.stock_size and chosen.next_capture(other.move.card):
        return Phrase("hint.hold_back", card=other.move.card)
    return None


def _capture_is_safe(chosen: Outlook, other: Outlook) -> Phrase | None:
    card = other.move.card
    if not other.won or not chosen.can_still_make(other.move):
        return None
    if other.is_numberless(card) and all(unseen.rank != card.rank for unseen in other.view.unseen):
        return Phrase("hint.face_can_wait", rank=card.rank_label, take=other.move.take)
    builds = other.builds_used
    if len(builds) == 1 and builds[0].multiple and not other.can_be_stolen(builds[0]):
        return Phrase("hint.build_can_wait", value=builds[0].value)
    return None


def _spends_next_capture(chosen: Outlook, other: Outlook) -> Phrase | None:
    later = chosen.next_capture(other.move.card)
    if later is None or (chosen.plan and chosen.plan.card == later.card):
        return None
    return Phrase("hint.keeps_capture", card=later.card, take=named(later.take))


def _spends_build(chosen: Outlook, other: Outlook) -> Phrase | None:
    build = chosen.next_build(other.move.card)
    if build and build.value and other.move.kind == "trail":
        return Phrase("hint.keeps_build", card=build.card, value=build.value)
    return None


def _spends_live_card(chosen: Outlook, other: Outlook) -> Phrase | None:
    if chosen.move.kind != "trail" or other.move.kind != "trail":
        return None
    kept, given = other.move.card, chosen.move.card
    if chosen.is_numberless(given) and not other.is_numberless(kept):
        return Phrase("hint.keeps_number", card=kept)
    if not other.is_numberless(kept) and kept.rank > given.rank and not given.points:
        return Phrase("hint.keeps_high_card", card=kept)
    return None


HARMS: tuple[Contrast, ...] = (_opens_sweep, _exposes_points, _risks_build, _takes_fewer, _feeds_haul)
"""These speak of the other move alone, so they don't give the chosen one away."""

CONTRASTS: tuple[Contrast, ...] = (
    _opens_sweep,
    _exposes_points,
    _cashes_in_early,
    _spends_last_capture,
    _capture_is_safe,
    _risks_build,
    _takes_fewer,
    _feeds_haul,
    _spends_next_capture,
    _gives_spade,
    _feeds_more_takers,
    _spends_build,
    _spends_live_card,
)
