"""What a tournament found."""

from movewright.core.errors import MovewrightError
from movewright.tournament.output.report import report
from movewright.tournament.output.spreadsheet import standings_csv
from movewright.tournament.output.tables import rows
from movewright.tournament.stats.summary import Forfeit, Standing, Summary

__all__ = ["BotFault", "Forfeit", "Results", "Standing"]


class BotFault(MovewrightError):
    """The first `forfeit` under `fail_fast`. `traceback` is the bot's own, or empty."""

    def __init__(self, forfeit: Forfeit, traceback: str) -> None:
        super().__init__(forfeit, traceback)
        self.forfeit = forfeit
        self.traceback = traceback
        if traceback:
            self.add_note(traceback.rstrip())

    def __str__(self) -> str:
        return str(self.forfeit)


class Results(Summary):
    """`str` gives the tables. Lists of bots are in the order given."""

    def to_csv(self) -> str:
        """The bots' standings, safe to open in a spreadsheet."""
        return standings_csv(self.bots)

    def to_html(self) -> str:
        """The report: one page that needs no other file."""
        return report(self)

    def __repr__(self) -> str:
        return "\n".join("".join(span.text for span in row) for row in rows(self))
