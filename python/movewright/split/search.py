"""The best moves of a position, each with the plan for the rest of the turn."""

from movewright.core.cards.position import planning_search
from movewright.core.search.advice import Adviser
from movewright.split.show.reasons import explain

search = planning_search(explain)
hint = Adviser(search).hint
