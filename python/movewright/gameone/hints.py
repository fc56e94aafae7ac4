"""The best moves of a position, each with the plan for the rest of the hand."""

from movewright.core.advice import Adviser
from movewright.core.card_position import planning_search
from movewright.gameone.reasons import explain

search = planning_search(explain)
hint = Adviser(search).hint
