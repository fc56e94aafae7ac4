"""Bots that take time to look, know some words and not others, and forget."""

from collections.abc import Sequence
from functools import partial
from math import inf
from typing import Final, NamedTuple, TypeVar

from movewright._engine import derive_seed
from movewright.ahrbol.deck.answers import Word, match
from movewright.ahrbol.deck.cards import EASY, HARD, MEDIUM
from movewright.ahrbol.moves import Move
from movewright.ahrbol.position import Position, state_of
from movewright.ahrbol.rules.chance import fraction, pick
from movewright.ahrbol.rules.hidden import suspects
from movewright.ahrbol.rules.legality import legal_moves
from movewright.ahrbol.rules.memory import truth
from movewright.ahrbol.rules.verdicts import right_answers, unused_words
from movewright.ahrbol.search import hints
from movewright.ahrbol.state import State
from movewright.core.errors import OptionError
from movewright.core.messages import msg
from movewright.core.options import check_duration
from movewright.core.play.protocols import Bot
from movewright.core.search.bot_specs import PROGRAM, make_bot, read_spec
from movewright.core.search.bots import SeededBot, no_move
from movewright.core.search.effort import Effort

T = TypeVar("T")


class Skill(NamedTuple):
    reaction: float
    """The least seconds before it finds a word. It takes up to twice that, and the time to look."""
    glance: float
    """The seconds that it needs for a card."""
    level: int
    vocabulary: float
    """The share that it knows of the words up to its level."""
    slips: float
    """How often it calls, and then names something with the wrong letter."""
    memory: float
    """How many of the last cards it remembers in Pairs."""
    recall: float
    """How many of the last answers it heeds in Memory."""
    tactics: str
    """`random`: any move; `none`: any that it knows is right; `greedy`, `fast` or `search`."""


SKILLS: Final = {
    "random": Skill(5.0, 0.5, HARD, 1.0, 0.0, 0, 0, "random"),
    "easy": Skill(8.0, 1.5, EASY, 0.7, 0.1, 1, 8, "none"),
    "medium": Skill(4.0, 0.8, MEDIUM, 0.85, 0.04, 4, 20, "none"),
    "greedy": Skill(1.5, 0.3, HARD, 1.0, 0.0, inf, inf, "greedy"),
    "fast": Skill(1.5, 0.3, HARD, 1.0, 0.0, inf, inf, "fast"),
    "expert": Skill(1.5, 0.3, HARD, 1.0, 0.0, inf, inf, "search"),
}
USUAL_NODES: Final = 20_000
"""A count, so that `expert` plays the same on every machine."""

_SECONDS_TO_ACT = 1.5
_SECONDS_TO_READ = 3.0
"""Before the next card of Pairs or the next question, so that people can follow the last."""
_LONGEST_SEARCH = 20.0


class SkilledBot(SeededBot):
    """The same seed and position give the same move."""

    def __init__(
        self, name: str, /, *, seed: int | None = None, reaction: float | None = None
    ) -> None:
        super().__init__(seed)
        self._name, self._skill = name, SKILLS[name]
        self._effort: float | int = USUAL_NODES if self._skill.tactics == "search" else 1
        if reaction is not None:
            check_duration("reaction", reaction)
            self._skill = self._skill._replace(reaction=reaction)

    def choose(self, position: Position, /) -> Move:
        if position.is_over:
            raise no_move(position)
        view, seat = state_of(position), position.to_move
        return _Decision(view, seat, self._skill, self._effort, self._seed).choose()

    def __repr__(self) -> str:
        return f"<bot {self._name}>"


def _expert(
    *,
    seconds: float | None = None,
    rollouts: int | None = None,
    threads: int | None = None,
    seed: int | None = None,
    reaction: float | None = None,
) -> SkilledBot:
    expert = SkilledBot("expert", seed=seed, reaction=reaction)
    expert._effort = Effort.checked(seconds, rollouts, seed, threads, usual=USUAL_NODES).amount
    return expert


def bot(spec: str, /, **options: object) -> Bot:
    """A new bot: "easy", "medium:reaction=10", "mine.py:Name" or "module:Name"."""
    if read_spec(spec).source == PROGRAM:
        raise OptionError(msg("a program cannot play Ahrbol; use a bot in Python"))
    makers = {name: partial(SkilledBot, name) for name in SKILLS}
    return make_bot(spec, {**makers, "expert": _expert}, **options)


class _Decision:
    """What a bot of some skill makes of one position."""

    def __init__(
        self, view: State, seat: int, skill: Skill, effort: float | int, seed: int
    ) -> None:
        self._view, self._seat, self._skill, self._effort = view, seat, skill, effort
        self._own_seed = derive_seed(seed, "seat", seat)
        self._seed = derive_seed(self._own_seed, "decision", view.steps)

    def choose(self) -> Move:
        view = self._view
        if view.phase in ("jury", "settle", "reply", "reveal"):
            return self._judge().delayed(_SECONDS_TO_ACT)
        if self._skill.tactics == "random":
            moves = [move for move in legal_moves(view, self._seat) if move.kind != "dispute"]
            return self._pick(moves or [Move("pass")]).delayed(self._time_to_find(1))
        if view.phase == "turn":
            return self._turn().delayed(_SECONDS_TO_ACT if view.turned else _SECONDS_TO_READ)
        if view.game == "memory":
            return (self._ask() if view.phase == "ask" else self._hide()).delayed(_SECONDS_TO_READ)
        return self._find()

    def _pick(self, choices: Sequence[T]) -> T:
        return pick(choices, self._seed, "choice", 0)

    def _knows(self, word: Word) -> bool:
        skill = self._skill
        return word.level <= skill.level and fraction(self._own_seed, word.text) < skill.vocabulary

    def _time_to_find(self, cards: int) -> float:
        """It looks at the field in no order, and stops at the first of `cards` with an answer."""
        skill, field = self._skill, len(self._view.field)
        looked = min(fraction(self._seed, "look", card) for card in range(cards)) * field
        return skill.reaction * (1 + fraction(self._seed, "reaction")) + skill.glance * looked

    def _find(self) -> Move:
        view, skill = self._view, self._skill
        listed = list(right_answers(view))
        known = [found for found in listed if self._knows(found[1])]
        if view.phase == "answer":
            return self._answer_call(known).delayed(_SECONDS_TO_ACT)
        if view.phase == "open":
            known = known or listed
        if not known:
            thorough = 2 * skill.reaction + skill.glance * len(view.field)
            return Move("pass").delayed(min(thorough, _LONGEST_SEARCH))
        seconds = self._time_to_find(len({cell for cell, _ in known}))
        if view.phase == "search":
            return Move("call").delayed(seconds)
        if skill.tactics == "none":
            return self._say(known).delayed(seconds)
        return self._link(known).delayed(seconds)

    def _say(self, answers: Sequence[tuple[str, Word]]) -> Move:
        cell, word = self._pick(answers)
        return Move("answer", cell, word.text)

    def _answer_call(self, known: Sequence[tuple[str, Word]]) -> Move:
        view = self._view
        if fraction(self._seed, "slip") < self._skill.slips:
            known = [found for found in unused_words(view) if found[1].first not in view.letters]
        return self._say(known) if known else Move("pass")

    def _link(self, known: Sequence[tuple[str, Word]]) -> Move:
        """Without a search, the advice is in the order of the replies that a word leaves."""
        advice = hints.chain_advice(self._view, known, self._effort, until_win=True)
        move: Move = advice[0].move
        if self._skill.tactics == "greedy" and not advice[0].win:
            return self._say(known)
        return move

    def _turn(self) -> Move:
        view, cards = self._view, self._view.cards
        span = min(self._skill.memory + bool(view.turned), len(view.seen))
        remembered = {*view.seen[len(view.seen) - int(span) :], *filter(None, [view.turned])}
        odds = hints.pair_odds(view, {cell: cards[cell].border for cell in sorted(remembered)})
        best = max(odds.values())
        return Move("turn", self._pick([cell for cell in odds if odds[cell] > best - 1e-9]))

    def _hide(self) -> Move:
        choices = hints.advise(self._view, self._seat, 1)
        if self._skill.tactics in ("fast", "search"):
            choices = choices[: 1 + len(choices) // 4]  # The very best would be easy to guess.
        move: Move = self._pick(choices).move
        return move

    def _ask(self) -> Move:
        view, skill = self._view, self._skill
        keys = suspects(view, recall=int(min(skill.recall, len(view.asked))))
        if skill.tactics == "search":
            move: Move = hints.question_advice(view, keys)[0].move
            return move
        yeses = {move: yes.bit_count() for move, yes in hints.question_sets(view, keys).items()}
        useful = [move for move in yeses if move.kind == "ask" and 1 < yeses[move] < len(keys)]
        if not useful:
            return self._pick([move for move in yeses if move.kind == "guess"])
        if skill.tactics == "none":
            return self._pick(useful)
        # Greedy wants the free yes now; fast, to leave little on either side.
        aim = len(keys) * (1.0 if skill.tactics == "greedy" else 0.7)
        return min(useful, key=lambda move: abs(yeses[move] - aim))

    def _judge(self) -> Move:
        """Every bot is honest, and has only the deck to go by."""
        view = self._view
        if view.phase == "reveal":
            return next(iter(hints.wrong_answers(view)), Move("pass"))
        if view.phase == "reply":
            question = view.asked[-1].move
            answer = truth(view, question, view.secret) if view.secret else None
            if answer is None and question.kind == "guess" and self._is_elsewhere(question):
                answer = False
            return Move({True: "yes", False: "no", None: "pass"}[answer])
        assert view.claim
        return Move("no" if view.game != "memory" and self._is_elsewhere(view.claim) else "yes")

    def _is_elsewhere(self, unlisted: Move) -> bool:
        """Whether the words name another picture. A part or a new word may well be there."""
        view = self._view
        listed = match(unlisted.words or "", view.rules.deck.cards, view.language)
        return bool(listed) and all(word.thing is word.whole for word in listed)
