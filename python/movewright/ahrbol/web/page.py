"""Ahrbol in the browser: a table on a real clock, for people who share one screen."""

from movewright.ahrbol.house_rules import FULL_FIELD, MOST_TARGET, PLAYERS, USUAL_TARGET, VARIANTS
from movewright.ahrbol.show.instructions import HOW_TO_PLAY
from movewright.ahrbol.web.table import BOTS, LiveTable
from movewright.ahrbol.wording import COLOURS, TITLES
from movewright.core.language import LANGUAGES, Language
from movewright.core.page import Mode, Page
from movewright.core.spec import Json


class AhrbolPage(Page):
    own_modes = (Mode("play", LiveTable.start, LiveTable.restore),)

    def offer(self) -> Json:
        phrases = {"titles": TITLES, "colours": COLOURS, "how_to_play": HOW_TO_PLAY}
        return {
            "players": list(PLAYERS),
            "bots": BOTS,
            "variants": VARIANTS,
            "languages": LANGUAGES,
            "fields": [FULL_FIELD, "5x4", "4x3", "3x3", "3x2", "2x2"],
            "target": {"usual": USUAL_TARGET, "most": MOST_TARGET},
            "phrases": {
                name: {key: {c: Language(c)(text) for c in LANGUAGES} for key, text in book.items()}
                for name, book in phrases.items()
            },
        }
