"""Ahrbol for the command line, the page, tournaments and learning."""

from collections.abc import Sequence
from functools import partial

from movewright import ahrbol
from movewright.ahrbol.deck import Deck
from movewright.ahrbol.game import Game, read_game
from movewright.ahrbol.house_rules import HouseRules
from movewright.ahrbol.moves import Event, Move, Turn
from movewright.ahrbol.position import Position, read_scene, state_of
from movewright.ahrbol.rules.hidden import unseen_cards
from movewright.ahrbol.rules.memory import wording
from movewright.ahrbol.rules.verdicts import judge
from movewright.ahrbol.show import terminal
from movewright.ahrbol.show.picture import deck_picture, picture
from movewright.ahrbol.web.page import AhrbolPage
from movewright.ahrbol.wording import sentence
from movewright.core.language import LANGUAGES
from movewright.core.messages import about, msg
from movewright.core.play.protocols import Json
from movewright.core.spec import Answer, DataFileSpec, GameSpec, Option
from movewright.core.text.source import Source

_LANGUAGE = Option("language", msg("of the names; the deck's first"), choices=LANGUAGES)


def _list_move(position: Position, move: Move) -> Json:
    return move.to_dict() | {"words": _describe(position, move), "text": move.words}


def _describe(position: Position, move: Move) -> str:
    return wording(state_of(position), move) if move.kind == "ask" else ""


def _unseen(position: Position) -> Answer:
    cards = unseen_cards(state_of(position))
    return Answer({"unseen": cards}, [[msg("Unseen cards: ") + " ".join(map(str, cards))]])


def _itemise(position: Position, move: Move) -> Answer:
    """The score is None where it hangs on a jury, a face-down card or the secret."""
    view, verdict = state_of(position), None
    score: int | None = None if move.kind in ("guess", "yes", "no") else 0
    if move.kind == "answer":
        verdict = judge(view, move).kind
        if view.game != "chain" and not view.is_tie_break:
            score = None if verdict == "jury" else int(verdict == "right")
    elif move.kind == "turn" and view.turned:
        card = view.cards.get(move.cell or "")
        score = card and int(card.border == view.cards[view.turned].border)
        verdict = None if score is None else "pair" if score else "no_pair"
    told = [sentence(Event(verdict, words=move.words), (), view.language)] if verdict else []
    points = msg("not known yet") if score is None else score
    data = _list_move(position, move) | {"score": score, "verdict": verdict}
    lines = (msg("{}: legal.", move), *told, msg("Points: {}.", points))
    return Answer(data, [[line] for line in lines])


def _announce(turn: Turn, names: Sequence[str]) -> str:
    if turn.move:
        return about(names[turn.seat], "plays {}", "play {}", f"'{turn.move}'")
    return msg("calls time") if turn.events[0].kind == "time_up" else msg("deals")


def _show_data(data: Deck, language: str | None) -> tuple[Answer, str]:
    language = language or data.languages[0]
    data.die(language)
    rows = terminal.draw_deck(data, language)
    return Answer({"languages": data.languages}, rows), deck_picture(data, language)


def _own_verbs() -> Sequence[object]:
    from movewright.ahrbol.cli import certificate, hint, play, review

    return hint.VERB, review.VERB, play.PLAY, play.TOURNAMENT, certificate.VERB


def _spec_with(deck: Deck | None) -> GameSpec[Position, Move, Turn]:
    return GameSpec(
        name="ahrbol",
        game=Game,
        read_rules=lambda rules: HouseRules.read(deck or Deck.built_in(), rules)._asdict(),
        read=partial(read_scene, deck=deck),
        load_game=lambda path: read_game(Source.read(path), deck),
        bot=ahrbol.bot,
        hint=ahrbol.hint,
        move_help=msg(
            "A move is 'call', 'answer B2 dog', 'turn B2', 'ask animal', 'guess dog' or 'pass'"
        ),
        describe=_describe,
        announce=_announce,
        itemise=_itemise,
        unseen=_unseen,
        draw=terminal.draw,
        picture=picture,
        list_move=_list_move,
        data_file=DataFileSpec(Deck, _spec_with, deck_picture, _show_data, [_LANGUAGE], deck),
        page=AhrbolPage,
        own_verbs=_own_verbs,
    )


SPEC = _spec_with(None)
