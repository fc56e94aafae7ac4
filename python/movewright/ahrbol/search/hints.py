"""The best moves of each game, and why."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import inf
from time import monotonic
from typing import Final

from movewright.ahrbol.deck.answers import Word
from movewright.ahrbol.moves import Move
from movewright.ahrbol.position import Position, state_of
from movewright.ahrbol.rules.hidden import suspects
from movewright.ahrbol.rules.legality import legal_moves
from movewright.ahrbol.rules.memory import things_on_field, truth
from movewright.ahrbol.rules.verdicts import right_answers, unused_words
from movewright.ahrbol.search.chains import Kind, Link, Verdict, judge_openings
from movewright.ahrbol.search.questions import rank_questions
from movewright.ahrbol.state import State
from movewright.core.language import in_language
from movewright.core.messages import msg
from movewright.core.options import whole_number
from movewright.core.search.advice import Advice
from movewright.core.search.effort import Effort, Flag, Poll, Progress, poller

USUAL_SECONDS: Final = 0.07
"""Leaves the whole hint inside a tenth of a second."""
_QUESTION = msg("Yes for {} of {} things. Chances to find it: {:.2f} on average, {} at most.")
_CHAIN_ENDS: Final = {
    True: msg("You have the last word within {} words, whatever is said."),
    False: msg("You can be left stuck within {} words."),
    None: msg("The search did not finish; it looked {} words ahead."),
}


def hint(
    position: Position,
    *,
    seconds: float | None = None,
    rollouts: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    consider: Iterable[Move | str] = (),
    top: int | None = None,
    progress: Progress | None = None,
    cancel: Flag | None = None,
) -> list[Advice]:
    """The `top` moves (by default, all that are worth making) and those to `consider`, best first.

    Only a word chain is searched: for `seconds` (0.07) or a count of nodes, `rollouts`. Where that
    settles nothing, `exact` is False. Nothing is random, so `seed` and `threads` change nothing.
    """
    effort = Effort.checked(seconds, rollouts, seed, threads, usual=USUAL_SECONDS)
    top = None if top is None else whole_number("top", top, 1)
    if isinstance(consider, str | Move):
        consider = [consider]
    wanted = dict.fromkeys(position.move(move).delayed(0) for move in consider)
    poll = poller(progress, cancel)
    advice = advise(state_of(position), position.to_move, effort.amount, poll)
    if poll:
        poll(1.0)
    kept = [e for rank, e in enumerate(advice) if top is None or rank < top or e.move in wanted]
    judged = {entry.move for entry in advice}
    unranked = in_language(position.language, msg("It is not among the moves that are ranked."))
    return kept + [Advice(move, None, 0.0, why=unranked) for move in wanted if move not in judged]


def advise(view: State, seat: int, effort: float | int, poll: Poll | None = None) -> list[Advice]:
    """`effort` is seconds if a float, and nodes if an int."""
    match view.phase:
        case "search" | "answer":
            advice = _answers(view)
        case "open" | "name":
            advice = chain_advice(view, list(right_answers(view)), effort, poll)
        case "turn":
            advice = _cards_to_turn(view)
        case "ask":
            advice = question_advice(view, suspects(view))
        case "pick":
            advice = _secrets(view)
        case "reply" | "reveal":
            advice = _by_the_deck(view)
        case _:
            advice = []
    if not advice and view.phase != "over":
        why = msg("The deck lists no answer here.")
        if view.claim or view.game == "memory":
            why = msg("The deck cannot tell: you decide.")
        moves = [move for move in legal_moves(view, seat) if move.kind in ("yes", "no", "pass")]
        advice = [Advice(move, None, 0.0, why=why) for move in moves]
    return [entry._replace(why=in_language(view.language, entry.why or "")) for entry in advice]


def _answers(view: State) -> list[Advice]:
    found = sorted(right_answers(view), key=lambda answer: answer[1].level)
    whys = {Move("answer", cell, word.text): _where(view, word) for cell, word in found}
    return [Advice(move, 1, 1.0, why=why, exact=True) for move, why in whys.items()]


def _where(view: State, word: Word) -> str:
    whole = word.whole.label(view.language) + " " + word.whole.name(view.language)
    return whole if word.thing is word.whole else msg("part of {}", whole)


def _cards_to_turn(view: State) -> list[Advice]:
    known = {cell: card.border for cell, card in view.cards.items()}
    advice = []
    for cell, odds in pair_odds(view, known).items():
        twins = [other for other in known if other != cell and known[other] == known.get(cell)]
        plan = None
        if cell not in known:
            why = msg("Not seen yet: a pair this turn has a chance of {:.0%}.", odds)
        elif view.turned in twins or (twins and not view.turned):
            why = msg("It makes a pair with {}.", view.turned or twins[0])
            plan = tuple(Move("turn", each) for each in (cell, twins[0])[: 1 if view.turned else 2])
        else:
            why = msg("Seen before: a pair this turn has a chance of {:.0%}.", odds)
        advice.append(Advice(Move("turn", cell), None, round(odds, 6), why=why, plan=plan))
    return sorted(advice, key=lambda entry: (-entry.worth, entry.plan is None))


def chain_advice(
    view: State,
    answers: Sequence[tuple[str, Word]],
    effort: float | int,
    poll: Poll | None = None,
    *,
    until_win: bool = False,
) -> list[Advice]:
    started = monotonic()
    links: dict[str, set[Link]] = {}
    for _, word in unused_words(view):
        links.setdefault(word.thing.key, set()).add((word.first, word.last))
    kinds: dict[str, Kind] = {key: frozenset(each) for key, each in links.items()}
    choices: dict[tuple[str, str], tuple[str, Word]] = {}
    for cell, word in answers:
        choices.setdefault((word.thing.key, word.text), (cell, word))

    def must_stop(nodes: int) -> bool:
        share = (monotonic() - started) / effort if isinstance(effort, float) else nodes / effort
        return bool(poll and poll(min(share, 1.0))) or share >= 1

    verdicts = judge_openings(
        kinds.values(),
        [(kinds[word.thing.key], word.last) for _, word in choices.values()],
        len(view.contenders),
        nodes=inf if isinstance(effort, float) else effort,
        must_stop=must_stop,
        until_win=until_win,
    )
    ranked = sorted(zip(choices.values(), verdicts, strict=True), key=lambda e: _chain_rank(e[1]))
    return [_chain_entry(cell, word, verdict) for (cell, word), verdict in ranked]


def _chain_rank(verdict: Verdict) -> tuple[int, int, int]:
    """A quick win, or else few replies, or else a loss that takes long to find."""
    if verdict.wins is None:
        return 1, 0, verdict.replies
    return (
        (0, verdict.words, verdict.replies)
        if verdict.wins
        else (2, -verdict.words, verdict.replies)
    )


def _chain_entry(cell: str, word: Word, verdict: Verdict) -> Advice:
    wins, words, replies = verdict
    why = msg("Replies with {}: {}.", word.last, replies) + " " + _CHAIN_ENDS[wins].format(words)
    if not replies:
        why = msg("Nothing left starts with {}, so the next player is stuck.", word.last)
    win = None if wins is None else float(wins)
    worth = 1 / (2 + replies) if win is None else win
    interval = None if win is None else (win, win)
    move = Move("answer", cell, word.text)
    return Advice(move, None, worth, win, None, interval, why, exact=wins is not None)


def question_sets(view: State, keys: Sequence[str]) -> dict[Move, int]:
    """For each guess and each question not yet asked, the things that answer yes, as bits."""
    things, asked = view.rules.deck.things, {question.move for question in view.asked}
    by_name: dict[str, int] = {}
    by_fact = dict.fromkeys(view.rules.deck.facts, 0)
    for index, key in enumerate(keys):
        for name in things[key].names[view.language]:
            by_name[name] = by_name.get(name, 0) | 1 << index
        for fact in things[key].facts:
            by_fact[fact] |= 1 << index
    names = (things[key].name(view.language) for key in keys)
    guesses = {Move("guess", None, name): by_name[name] for name in names}
    questions = {Move("ask", None, fact): yes for fact, yes in by_fact.items()}
    # Of two that rule out the same, the guess is better: it may win.
    return guesses | {move: yes for move, yes in questions.items() if move not in asked}


def question_advice(view: State, keys: Sequence[str]) -> list[Advice]:
    sets, size = question_sets(view, keys), len(keys)
    moves, advice = list(sets), []
    for index, (total, worst) in rank_questions((1 << size) - 1, list(sets.values())):
        move, mean = moves[index], total / size
        why = msg("Nothing else fits the answers as well.")
        if (yes := sets[move].bit_count()) != size:
            why = _QUESTION.format(yes, size, mean, worst)
        advice.append(Advice(move, None, -round(mean, 6), why=why))
    return advice


def _secrets(view: State) -> list[Advice]:
    """A thing is well hidden if the deck's questions cannot tell it from many others."""
    things = things_on_field(view).values()
    advice = []
    for cell, thing in things:
        twins = sum(other.facts == thing.facts for _, other in things) - 1
        move = Move("pick", cell, thing.name(view.language))
        why = msg("Things that no question of the deck tells from it: {}.", twins)
        advice.append(Advice(move, None, float(twins), why=why))
    return sorted(advice, key=lambda entry: -entry.worth)


def _by_the_deck(view: State) -> list[Advice]:
    if view.secret is None:
        return []
    if view.phase == "reply":
        answer = truth(view, view.asked[-1].move, view.secret)
        moves = [] if answer is None else [Move("yes" if answer else "no")]
    else:
        moves = wrong_answers(view) or [Move("pass")]
    return [Advice(move, None, 1.0, why=msg("So say the deck's facts.")) for move in moves]


def wrong_answers(view: State) -> list[Move]:
    """The disputes that the deck would uphold, once the secret is known."""
    return [
        Move("dispute", None, str(number))
        for number, (move, answer, was_disputed) in enumerate(view.asked, 1)
        if not was_disputed and truth(view, move, view.secret or "") == (not answer)
    ]


def pair_odds(view: State, known: Mapping[str, str]) -> dict[str, float]:
    """The chance of a pair this turn, by cell. `known` has the borders remembered or in sight."""
    deck = view.rules.deck.cards
    hidden = Counter(card.border for card in deck)
    hidden.subtract([*known.values(), *(deck[number - 1].border for number in view.won)])
    total, counts = hidden.total(), Counter(known.values())
    cells = [cell for cell in view.cells if cell != view.turned]
    unknown = len(view.cells) - len(known)

    def share(cards: int, among: int) -> float:
        return cards / among if among > 0 else 0.0

    if view.turned:
        border = known[view.turned]
        by_luck = share(hidden[border], total)
        return {cell: float(known[cell] == border) if cell in known else by_luck for cell in cells}

    def after_known(border: str) -> float:
        return 1.0 if counts[border] > 1 else share(hidden[border], total) * (unknown > 0)

    after_unknown = sum(
        share(cards, total)
        * (1.0 if counts[border] else share(cards - 1, total - 1) * (unknown > 1))
        for border, cards in hidden.items()
    )
    return {cell: after_known(known[cell]) if cell in known else after_unknown for cell in cells}
