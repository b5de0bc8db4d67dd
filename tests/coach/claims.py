"""Each sentence of a hint as a claim, checked by brute force with none of the coach's code."""

from itertools import chain, groupby

from tests.game import naive_rules as naive


def codes(cards):
    return {str(card) for card in cards}


def points(cards):
    return sum(map(naive.points_of, cards))


def spades(cards):
    return sum(card[1] == "S" for card in cards)


def of_rank(cards, label):
    return [card for card in cards if card[0] == label.replace("10", "T")]


def all_on_table(state):
    return set(chain(*naive.things_on_table(state)))


def takes(card, state):
    """Every set of cards that this card could capture, whoever held it."""
    for builds in naive.subsets(state["builds"]):
        for loose in naive.subsets(state["table"]):
            if (loose or builds) and naive.captures(card, loose, builds, state["rules"]["faces"]):
                yield {*loose, *chain(*(build["cards"] for build in builds))}


def count_by_rank(cards, test):
    ranks = [list(same) for _, same in groupby(cards, lambda card: card[0])]
    return sum(len(same) for same in ranks if test(same[0]))


def is_named(take, phrase):
    return (
        len(take) == phrase.args["count"] if "count" in phrase.args else take == codes(phrase.args["cards"])
    )


class Case:
    """A move seen from a view: `now` is the state before it, `then` the state straight after."""

    def __init__(self, view, move):
        data = view.to_json()
        self.seat, self.rules, self.sizes = data["seat"], data["rules"], data["hand_sizes"]
        self.stock_size = data["stock_size"]
        hands = [data["hand"] if seat == self.seat else ["??"] for seat in range(self.rules["players"])]
        self.now = data | {"hands": hands, "stock": [], "history": None}
        self.play = naive.Play(str(move.card), move.kind, frozenset(codes(move.take)), move.value)
        self.then = naive.after(self.now, self.play) | {"turn": self.seat}
        self.won = {self.play.card, *self.play.take} if move.kind == "capture" else set()
        self.hand = self.then["hands"][self.seat]
        seen = {*data["hand"], data["flipped"], *all_on_table(data), *chain(*data["captured"])}
        self.unseen = [card for card in naive.CARDS if card not in seen]
        self.side = next(side for side in naive.sides_of(self.rules) if self.seat in side)

    def is_rival(self, seat):
        return seat not in self.side

    def rivals_are_done(self):
        return not self.stock_size and not any(
            self.sizes[seat] for seat in range(len(self.sizes)) if self.is_rival(seat)
        )

    def pile(self, state, side=None):
        return [card for seat in side or self.side for card in state["captured"][seat]]

    def standing(self, state, measure):
        """1 if the majority is certain, -1 if it is out of reach, else 0."""
        ours = measure(self.pile(state))
        best = max(
            measure(self.pile(state, side)) for side in naive.sides_of(self.rules) if side != self.side
        )
        left = measure(naive.CARDS) - measure(list(chain(*state["captured"])))
        return (ours > best + left) - (ours + left < best)

    def certain_total(self, state):
        sweeps = sum(state["sweeps"][seat] for seat in self.side) * self.rules["sweeps"]
        majorities = 3 * (self.standing(state, len) == 1) + (self.standing(state, spades) == 1)
        return state["totals"][self.side[0]] + points(self.pile(state)) + sweeps + majorities

    def used_builds(self):
        return [build for build in self.now["builds"] if self.play.take.issuperset(build["cards"])]

    def unseen_takers(self, value):
        return [card for card in self.unseen if value in naive.numbers_from_hand(card, self.rules["faces"])]

    def nobody_takes(self, value):
        return not self.unseen_takers(value) or self.rivals_are_done()

    def takers(self):
        """The unseen cards that could capture something after the move."""
        ranks = {rank for rank in {card[0] for card in self.unseen} if any(takes(rank + "S", self.then))}
        return [card for card in self.unseen if card[0] in ranks]

    def takers_of(self, card):
        assert str(card) in all_on_table(self.then)
        return count_by_rank(
            self.unseen, lambda taker: any(str(card) in take for take in takes(taker, self.then))
        )

    def catches_for(self, card):
        def is_caught(catch):
            arrived = self.then | {"table": [catch, *self.then["table"]], "builds": []}
            return any(catch in take for take in takes(str(card), arrived))

        return count_by_rank(self.unseen, is_caught)

    def sums_with(self, card):
        own, *numbers = (naive.number_on_table(c, self.rules["faces"]) for c in (str(card), *self.unseen))
        return sum(bool(own and added and own + added == total) for added in numbers for total in numbers)

    def next_takes(self, card):
        assert str(card) in self.hand
        return list(takes(str(card), self.then))

    def picks_up(self, card):
        return [take for take in self.next_takes(card) if self.play.card in take]

    def most_to_win(self):
        """The cards won now, or else next turn by picking the played card up again."""
        return len(self.won) or max(len(take) + 1 for card in self.hand for take in self.picks_up(card))

    def rival_takes(self, holding):
        cards = of_rank(self.unseen, holding.args["rank"])
        assert cards and not self.rivals_are_done()
        if holding.key == "hint.rival_holds":
            holds_all = any(
                self.is_rival(seat) and size == len(self.unseen) for seat, size in enumerate(self.sizes)
            )
            numbers = naive.numbers_from_hand(cards[0], self.rules["faces"])
            assert holds_all or any(
                self.is_rival(b["owner"]) and b["value"] in numbers for b in self.now["builds"]
            )
        return list(takes(cards[0], self.then))

    def is_face(self, card):
        return not naive.numbers_from_hand(card, self.rules["faces"])


def wins(case, cards, count):
    return codes(cards) == {card for card in case.won if naive.points_of(card)} and count == points(case.won)


def clinches(case, measure, count):
    before, after = case.standing(case.now, measure), case.standing(case.then, measure)
    return (before, after) == (0, 1) and count == measure(case.pile(case.then))


def spades_matter(case, standing, cards, count):
    settled = case.standing(case.now, len) == standing and cards == len(case.pile(case.now))
    return settled and case.standing(case.now, spades) == 0 and count == spades(case.won) > 0


def built_safely(case, value, multiple):
    build = case.then["builds"][-1]
    return value == case.play.value and build["multiple"] == multiple and case.nobody_takes(value)


def trails_pair(case, rank, card):
    both = of_rank([case.play.card, str(card)], rank)
    return case.play.kind == "trail" and len(both) == 2 and case.picks_up(card)


def trails_face(case, rank):
    return case.play.kind == "trail" and case.is_face(case.play.card) and of_rank([case.play.card], rank)


def next_builds(case, card, value):
    plays = (
        play for play in naive.candidates(case.then, "build") if (play.card, play.value) == (str(card), value)
    )
    return [play.take for play in plays if naive.is_legal(case.then, play)]


def without_suits(play):
    return play.card[0], play.value, sorted(card[0] for card in play.take), points([play.card, *play.take])


def keeps(case, other, card):
    return str(card) == other.play.card and str(card) in case.hand


# Each takes the chosen move's case, the other move's case, and the sentence's arguments.
CLAIMS = {
    "only_move": lambda c, o: naive.legal_plays(c.now) == {c.play},
    "only_trail": lambda c, o: naive.legal_plays(c.now) == {c.play} and c.play.kind == "trail",
    "general": lambda c, o: c.play != o.play,
    "close_call": lambda c, o: c.play != o.play,
    "other_suit": lambda c, o: without_suits(c.play) == without_suits(o.play),
    "reaches_target": lambda c, o, target: (
        c.certain_total(c.now) < target == c.rules["target"] <= c.certain_total(c.then)
    ),
    "sweeps": lambda c, o: c.rules["sweeps"] and naive.is_sweep(c.now, c.play),
    "takes_points": lambda c, o, cards, count: wins(c, cards, count) and codes(cards) <= c.play.take,
    "wins_points": lambda c, o, cards, count: wins(c, cards, count),
    "banks_points": lambda c, o, cards, count: wins(c, cards, count) and codes(cards) == {c.play.card},
    "clinches_cards": lambda c, o, count: clinches(c, len, count),
    "clinches_spades": lambda c, o, count: clinches(c, spades, count),
    "takes_leftovers": lambda c, o: c.won and c.rivals_are_done() and all_on_table(c.then),
    "steals_build": lambda c, o, value: (
        c.won and any(c.is_rival(b["owner"]) and b["value"] == value for b in c.used_builds())
    ),
    "raises_build": lambda c, o, old, value: (
        old < value == c.play.value
        and any(c.is_rival(b["owner"]) and b["value"] == old for b in c.used_builds())
    ),
    "collects_build": lambda c, o, value: (
        c.won
        and c.unseen_takers(value)
        and any(b["owner"] in c.side and b["value"] == value for b in c.used_builds())
    ),
    "spades_after_cards_won": lambda c, o, cards, count: spades_matter(c, 1, cards, count),
    "spades_after_cards_lost": lambda c, o, cards, count: spades_matter(c, -1, cards, count),
    "gains_cards": lambda c, o, count: count == len(c.won) and c.standing(c.now, len) == 0,
    "gains_spades": lambda c, o, count: count == spades(c.won) and c.standing(c.now, spades) == 0,
    "captures_late": lambda c, o: c.won and not c.stock_size,
    "safe_build": lambda c, o, value: built_safely(c, value, True),
    "safe_single_build": lambda c, o, value: built_safely(c, value, False),
    "shelters_points": lambda c, o, cards, card: (
        c.play.kind == "build"
        and all(map(naive.points_of, codes(cards)))
        and codes(cards) <= {c.play.card, *c.play.take}
        and c.picks_up(card)
    ),
    "sets_up_points": lambda c, o, card, count: count == naive.points_of(str(card)) and c.picks_up(card),
    "build_plan": lambda c, o, card, count: c.play.kind == "build" and count in map(len, c.picks_up(card)),
    "pair": lambda c, o, rank, card: trails_pair(c, rank, card),
    "safe_pair": lambda c, o, rank, card: (
        trails_pair(c, rank, card) and trails_face(c, rank) and not of_rank(c.unseen, rank)
    ),
    "sum_plan": lambda c, o, card, take: (
        c.play.kind == "trail" and any(is_named(t, take) for t in c.picks_up(card))
    ),
    "leaves_nothing": lambda c, o: not c.takers(),
    "dead_face": lambda c, o, rank: trails_face(c, rank) and not of_rank(c.unseen, rank),
    "trails_face": lambda c, o, rank: trails_face(c, rank),
    "opens_sweep": lambda c, o, holding: (
        c.rules["sweeps"]
        and all_on_table(o.then) in o.rival_takes(holding)
        and not any(all_on_table(c.then) in takes(card, c.then) for card in c.takers())
    ),
    "exposes_points": lambda c, o, holding, card, count: (
        count == naive.points_of(str(card)) and any(str(card) in take for take in o.rival_takes(holding))
    ),
    "risks_build": lambda c, o, holding, value: any(
        (build["owner"], build["value"]) == (o.seat, value) and set(build["cards"]) in o.rival_takes(holding)
        for build in o.then["builds"]
    ),
    "takes_fewer": lambda c, o, count: count == len(o.won) < c.most_to_win(),
    "riskier_build": lambda c, o, safe, fewer, value, count: (
        (c.play.value, o.play.value) == (safe, value)
        and len(c.unseen_takers(safe)) == fewer < count == len(c.unseen_takers(value))
    ),
    "feeds": lambda c, o, holding, take: any(is_named(t, take) for t in o.rival_takes(holding)),
    "gives_spade": lambda c, o, card: (
        o.play[:2] == (str(card), "trail")
        and spades([str(card)])
        and any(str(card) in take for taker in o.takers() for take in takes(taker, o.then))
    ),
    "cashes_in_early": lambda c, o, card, count: (
        keeps(c, o, card) and o.won and len(o.play.take) + count in map(len, c.next_takes(card))
    ),
    "hold_back": lambda c, o, card: not c.stock_size and keeps(c, o, card) and c.next_takes(card),
    "can_wait": lambda c, o, card, take: (
        is_named(o.play.take, take)
        and o.play.take in c.next_takes(card)
        and (c.rivals_are_done() or not any(map(c.takers_of, o.play.take)))
    ),
    "keeps_capture": lambda c, o, card, take: (
        keeps(c, o, card) and any(is_named(t, take) for t in c.next_takes(card))
    ),
    "keeps_build": lambda c, o, card, value: keeps(c, o, card) and next_builds(c, card, value),
    "trail_for_build": lambda c, o, card, value: (
        c.play.kind == "trail" and any(c.play.card in take for take in next_builds(c, card, value))
    ),
    "spares_for_build": lambda c, o, take, card, value: any(
        is_named(used & o.play.take, take) for used in next_builds(c, card, value)
    ),
    "worthless_capture": lambda c, o: (
        not points(o.won)
        and not (o.rules["sweeps"] and naive.is_sweep(o.now, o.play))
        and o.standing(o.now, len)
        and o.standing(o.now, spades)
    ),
    "feeds_sums": lambda c, o, card, played: (
        keeps(c, o, card) and keeps(o, c, played) and c.sums_with(card) > c.sums_with(played)
    ),
    "equally_exposed": lambda c, o, card, count: c.takers_of(c.play.card) == count == o.takers_of(card),
    "equally_safe": lambda c, o, card, count: c.takers_of(c.play.card) == 0 == o.takers_of(card),
    "keeps_points": lambda c, o, card, count: keeps(c, o, card) and count == naive.points_of(str(card)),
    "keeps_better_card": lambda c, o, card, played: (
        keeps(c, o, card) and keeps(o, c, played) and c.catches_for(card) > o.catches_for(played)
    ),
    "easier_prey": lambda c, o, safe, fewer, card, count: (
        (c.play[:2], o.play[:2]) == ((str(safe), "trail"), (str(card), "trail"))
        and c.takers_of(safe) == fewer < count == o.takers_of(card)
    ),
    "few_want_points": lambda c, o, card, count: naive.points_of(str(card)) and c.takers_of(card) == count,
    "none_want_points": lambda c, o, card, count: naive.points_of(str(card)) and not c.takers_of(card),
}


def holds(reason, view, move, other):
    arguments = dict(reason.args)
    if named := arguments.pop("other", None):
        assert (named.key, named.args["card"], named.args.get("value")) == (
            f"move.{other.kind}",
            other.card,
            other.value,
        )
        assert other.kind == "trail" or is_named(codes(other.take), named.args["take"])
    claim = CLAIMS[reason.key.removeprefix("hint.")]
    return bool(claim(Case(view, move), other and Case(view, other), **arguments))
