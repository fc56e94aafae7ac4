"""The requests that a page makes."""

from collections.abc import Callable
from pathlib import Path

from movewright.core.coach.progress import review_games
from movewright.core.errors import MovewrightError, NotationError, strerror
from movewright.core.language import Language, page_catalogue
from movewright.core.messages import msg
from movewright.core.page import Job, Params
from movewright.core.play.protocols import Json
from movewright.core.search.effort import Flag
from movewright.service import limits
from movewright.service.errors import Declined, failure
from movewright.service.games import ServedGame, find_games
from movewright.service.store import Store, StoredTable


class Call:
    """One request, and the game whose words suit its errors once that is known."""

    def __init__(self, data: Json, language: str = "en") -> None:
        self.data, self.language = data, language
        self._game: ServedGame | None = None

    def params(self, game: ServedGame) -> Params:
        self._game = game
        return Params(self.data, self.language)

    def worded(self, reply: Json) -> Json:
        language = self._game.language if self._game else Language
        return language(self.language).throughout(reply)

    def failure(self, error: MovewrightError | OSError) -> Json:
        message = str(error)
        if isinstance(error, OSError):
            message = msg("the folder of games cannot be used: {}", strerror(error))
        elif isinstance(error, NotationError):
            message = str(NotationError(error.cause, suggestion=error.suggestion))
            # What is said of a file keeps its notation, so that the fault can be found there.
            self._game = self._game if error.line is None else None
        return self.worded(failure(error, message))


class Service:
    """The tables in a folder. It takes one call at a time for each, and one `start` at a time."""

    def __init__(self, folder: Path) -> None:
        self.games = find_games()
        self._store = Store(folder, self.games)

    def offers(self) -> Json:
        return {"games": [game.offer() for game in self.games.values()]}

    def messages(self, call: Call) -> Json:
        return page_catalogue(call.language)

    def listing(self) -> Json:
        return {"tables": self._store.listing()}

    def start(self, call: Call) -> Json:
        game = self.games[Params(call.data).choice("game", self.games)]
        params = call.params(game)
        mode = game.mode_of(params)
        return {"id": self._store.add(game, mode, game.modes[mode].start(params))}

    def progress(self, call: Call) -> Job:
        """One player over some records, which share the time between them."""
        game = self.games[Params(call.data).choice("game", self.games)]
        params, coach = call.params(game), game.page.spec.the_coach()
        records, player = params.texts("records", limits.RECORDS), params.text("player")
        seconds = params.seconds("seconds", limits.REVIEW_SECONDS, limits.REVIEW_SECONDS / 2)
        each = min(limits.SECONDS_A_TURN, 2 * seconds / (1 + "".join(records).count("\n")))

        def work(stop: Flag) -> Json:
            report = review_games(coach, records, player, seconds=each, cancel=stop)
            return call.worded(report.to_dict())

        return Job(work)

    def delete(self, key: str) -> Json:
        self._store.delete(key)
        return {}

    def act(self, key: str, action: str, call: Call) -> Json | Job:
        """The reply, or slow work whose `then` gives it. Other calls may come in between."""

        def step(do: Callable[[StoredTable, Params], object], revision: object) -> Json:
            kept = self._store.open(key)
            params = call.params(kept.game)
            if revision not in (None, kept.revision):
                raise Declined("conflict", msg("the game has changed on another screen"))
            answer = do(kept, params)
            view = kept.table.view(params)
            kept.keep()
            facts = {"game": kept.game.name, "mode": kept.mode, "revision": kept.revision}
            reply = facts | {"is_saved": kept.is_saved, "view": view, "answer": answer}
            return reply if isinstance(answer, Job) else call.worded(reply)

        def begin(kept: StoredTable, params: Params) -> object:
            return None if action == "view" else kept.table.act(action, params)

        def finish(result: object) -> Json:
            if (then := job.then) is None:
                return call.worded(reply | {"answer": result})
            return step(lambda *_: then(result), reply["revision"])

        reply = step(begin, call.data.get("revision"))
        return Job(job.work, finish) if isinstance(job := reply["answer"], Job) else reply
