"""The requests that a page makes."""

from collections.abc import Callable
from pathlib import Path

from movewright.core.errors import MovewrightError, NotationError
from movewright.core.page import Job
from movewright.core.params import Params
from movewright.core.spec import Json
from movewright.service.errors import Declined, failure
from movewright.service.games import ServedGame, find_games, say
from movewright.service.store import Store, StoredTable


class Call:
    """One request, and the game whose words suit its errors once that is known."""

    def __init__(self, data: Json, language: str = "en") -> None:
        self.data, self.language = data, language
        self._game: ServedGame | None = None

    def params(self, game: ServedGame) -> Params:
        self._game = game
        return game.params(self.data, self.language)

    def failure(self, error: MovewrightError | OSError) -> Json:
        if isinstance(error, OSError):
            message = self._say(f"the folder of games cannot be used: {error.strerror}")
        elif isinstance(error, NotationError):
            parts = filter(None, (error.cause, error.suggestion))
            message = "; ".join(self._say(part, error.line is not None) for part in parts)
        else:
            message = self._say(str(error))
        return failure(error, message)

    def _say(self, text: str, is_of_file: bool = False) -> str:
        """What is said of a file keeps its notation, so that the fault can be found there."""
        if self._game is None:
            return say(text, self.language)
        if is_of_file:
            return say(text, self.language, self._game.dutch)
        return self._game.say(text, self.language)


class Service:
    """The tables in a folder. It takes one call at a time for each, and one `start` at a time."""

    def __init__(self, folder: Path) -> None:
        self.games = find_games()
        self._store = Store(folder, self.games)

    def offers(self) -> Json:
        return {"games": [game.offer() for game in self.games.values()]}

    def listing(self) -> Json:
        return {"tables": self._store.listing()}

    def start(self, call: Call) -> Json:
        game = self.games[Params(call.data).choice("game", self.games)]
        params = call.params(game)
        mode = params.choice("mode", game.modes)
        return {"id": self._store.add(game, mode, game.modes[mode].start(params))}

    def delete(self, key: str) -> Json:
        self._store.delete(key)
        return {}

    def act(self, key: str, action: str, call: Call) -> Json | Job:
        """The reply, or slow work whose `then` gives it. Other calls may come in between."""

        def step(do: Callable[[StoredTable, Params], object], revision: object) -> Json:
            kept = self._store.open(key)
            params = call.params(kept.game)
            if revision not in (None, kept.revision):
                raise Declined("conflict", "the game has changed on another screen")
            answer = do(kept, params)
            view = kept.table.view(params)
            kept.keep()
            facts = {"game": kept.game.name, "mode": kept.mode, "revision": kept.revision}
            return facts | {"is_saved": kept.is_saved, "view": view, "answer": answer}

        def begin(kept: StoredTable, params: Params) -> object:
            return None if action == "view" else kept.table.act(action, params)

        def finish(result: object) -> Json:
            if (then := job.then) is None:
                return reply | {"answer": result}
            return step(lambda *_: then(result), reply["revision"])

        reply = step(begin, call.data.get("revision"))
        return Job(job.work, finish) if isinstance(job := reply["answer"], Job) else reply
