"""Is one bot better than another, by how much, and how sure is that?

results = tournament.run("qwirkle", ["fast", "greedy"], games=10_000)
"""

from typing import TYPE_CHECKING

from movewright.core.imports import late_names

__all__ = ["BotFault", "Results", "Sprt", "load", "replay", "review", "run"]

if TYPE_CHECKING:
    from movewright.tournament.director import load, replay, run
    from movewright.tournament.results import BotFault, Results
    from movewright.tournament.reviews import review
    from movewright.tournament.sprt import Sprt
else:
    # A worker process starts in half the time without NumPy.
    __getattr__, __dir__ = late_names(
        __name__,
        director=["load", "replay", "run"],
        results=["BotFault", "Results"],
        reviews=["review"],
        sprt=["Sprt"],
    )
