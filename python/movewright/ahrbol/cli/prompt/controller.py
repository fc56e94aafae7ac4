"""A game and the people at one keyboard: what their lines mean, and what they are told."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from movewright import ahrbol
from movewright.ahrbol.cli.prompt.typed_moves import find_questions, read_moves, split_command
from movewright.ahrbol.position import state_of
from movewright.ahrbol.rules.legality import as_fact
from movewright.ahrbol.rules.memory import wording
from movewright.ahrbol.show import summary
from movewright.cli.screen import describe_error
from movewright.core.errors import IllegalBotMove, IllegalMove, NotationError
from movewright.core.language import Language
from movewright.core.messages import msg, sentences, totals
from movewright.core.play.protocols import Bot
from movewright.core.show.styled import Row, Span
from movewright.core.text.source import OwnFile

_HINTS = 3
HELP = msg("Also: hint, pause, answers, questions, save FILE, quit.")
_WAIT = msg("It is not your turn.")
_PROMPTS = {
    "search": msg("Space calls AHRBOL! Type 'pass' if you see nothing."),
    "search_keys": msg("Your key calls AHRBOL! {}. Type 'pass' if nobody sees anything."),
    "answer": msg("Type the card and the thing: B2 dog"),
    "jury": msg("Does '{}' count? yes or no"),
    "dispute_jury": msg("Was answer {} right? yes or no"),
    "turn": msg("Type a card to turn: B2"),
    "open": msg("Start with any thing: B2 dog"),
    "name": msg("Type the card and the thing (B2 dog), or 'pass'."),
    "pick": msg("Type your secret thing: dog"),
    "ask": msg("Type a word to find a question, then its number. Or 'guess dog', 'dispute 2'."),
    "reply": msg("yes, no, or 'pass' if you cannot tell"),
    "reveal": msg("Type 'pass' to agree, or 'dispute 2' if answer 2 was wrong."),
}


class Controller:
    """`bots` has None for each seat that a person takes. Whoever runs it sets `now`."""

    def __init__(
        self,
        game: ahrbol.Game,
        bots: Sequence[Bot | None],
        record_path: str | None,
        move_time: float | None,
        language: str | None = None,
    ) -> None:
        self.now, self.say = 0.0, Language(language or game.language)
        self.game, self._file = game, OwnFile(record_path) if record_path else None
        self.live = ahrbol.LiveGame(game, bots, clock=lambda: self.now, move_time=move_time)
        self._save()

    @property
    def awaited(self) -> list[int]:
        """The people who have something to decide."""
        return [seat for seat in self.game.view(0).awaited if seat in self.live.people]

    @property
    def position(self) -> ahrbol.Position:
        """What all at the screen may know: the secret only if they have no asker among them."""
        people, leader = self.live.people, self.game.view(0).leader
        return self.game.view(leader if people == (leader,) else (leader + 1) % self.game.players)

    def tick(self) -> list[ahrbol.Turn]:
        turns = self.live.tick()
        if turns:
            self._save()
        return turns

    def tell(self, turn: ahrbol.Turn, *, without: str = "") -> str:
        events = (event for event in turn.events if event.kind != without)
        return " ".join(ahrbol.sentence(e, self.game.names, self.say.code) for e in events)

    def instruction(self) -> str:
        view, people = state_of(self.position), self.live.people
        key, detail = view.phase, ""
        if view.claim:
            key = "dispute_jury" if view.game == "memory" else "jury"
            detail = " ".join(filter(None, [view.claim.cell, view.claim.words]))
        elif key == "search" and len(people) > 1:
            key = "search_keys"
            detail = ", ".join(f"{seat + 1} {self.game.names[seat]}" for seat in people)
        return self.say(_PROMPTS[key].format(detail)) if key in _PROMPTS else ""

    def obey(self, typed: str, seat: int | None = None) -> list[str]:
        """Do what a line says, and give the reply. Raises EOFError when it is time to stop."""
        try:
            reply = self._obey(typed, seat)
        except IllegalBotMove:
            raise
        except IllegalMove as illegal:
            reply = [sentences([illegal.message])]
        except NotationError:
            reply = [msg("That is not clear. {}", self.instruction())]
        except OSError as error:
            reply = [describe_error(error)]
        return list(map(self.say, reply))

    def farewell(self, certificate: str | None) -> Iterator[Row]:
        game = self.game
        if game.is_over:
            yield [Span(self.tell(game.history[-1]) if game.history else "", "bold")]
        else:
            yield [self.say(msg("The game is unfinished."))]
        yield [totals(game.names, game.scores)]
        if self._file:
            yield [self.say(msg("The record is in {}.", self._file.path))]
        if certificate:
            yield [self.say(msg("The certificate is {}. Print it from a browser.", certificate))]

    def _obey(self, typed: str, seat: int | None) -> list[str]:
        match split_command(typed):
            case "", _:
                return []
            case "quit", "":
                raise EOFError
            case "help", "":
                return [self.instruction(), HELP]
            case "pause", "":
                self.live.pause()
                return []
            case "hint", "":
                return self._hint()
            case "answers", "":
                return list(summary.answers_so_far(state_of(self.position)))
            case "questions", words:
                return self.questions(words)
            case "save", path if path:
                return self._save_as(path)
        return self._move(typed, seat)

    def questions(self, words: str) -> list[str]:
        return [f"{n:>3} {text}" for n, text in find_questions(self.position, words).items()]

    def _move(self, typed: str, seat: int | None) -> list[str]:
        position, people = self.position, self.live.people
        moves = read_moves(position, typed)
        able = [each for each in people if moves[0].kind in self.game.view(each).kinds]
        if seat is None and position.phase == "search" and len(able) > 1:
            if moves[0].kind != "pass":
                return [msg("Press your own key first.")]
            for each in able:
                self.live.act(each, moves[0])
            return []
        # A call that comes just too late still goes to the rules, which may call it a tie.
        callers = people if moves[0].kind == "call" else ()
        seat = next(iter([*self.awaited, *able, *callers]), None) if seat is None else seat
        if seat is None:
            return [_WAIT]
        if moves[0].kind == "ask" and position.leader not in people:
            return self._ask_a_bot(seat, moves[0])
        for move in moves:
            if self.live.act(seat, move).events[-1].kind != "turned":
                break
        return []

    def _ask_a_bot(self, seat: int, typed: ahrbol.Move) -> list[str]:
        position = self.position
        move = as_fact(state_of(position), typed)
        if move.words not in position.deck.facts:
            found = list(find_questions(position, move.words or "").values())
            if len(found) != 1:
                offers = self.questions((move.words or "") * bool(found))
                return [msg("Choose one of the deck's questions."), *offers]
            move = ahrbol.Move("ask", None, found[0])
        self.live.act(seat, move)
        return []

    def _hint(self) -> list[str]:
        if not self.awaited:
            return [_WAIT]
        position = self.game.view(self.awaited[0])
        lines = []
        for move, why in ((e.move, e.why) for e in ahrbol.hint(position, top=_HINTS)):
            words = wording(state_of(position), move) or ("" if move.cell else move.kind)
            lines.append(msg("{} - {}", " ".join(filter(None, [move.cell, words])), why))
        return lines

    def _save_as(self, path: str) -> list[str]:
        file = self._file if self._file and self._file.path == path else OwnFile(path)
        if file is not self._file and Path(path).exists():
            return [msg("{} exists; use a new name.", path)]
        file.write(self.game.dumps())
        self._file = file
        return [msg("The record is in {}.", path)]

    def _save(self) -> None:
        if self._file:
            self._file.write(self.game.dumps())
