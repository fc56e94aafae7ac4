"""How much a page may ask for."""

from movewright.core.text.source import SIZE_LIMIT

REQUEST_BYTES = SIZE_LIMIT * 3 // 2
"""Room for the largest file that is read, as Base64."""
PHOTO_BYTES = 30_000_000
PHOTO_REQUEST_BYTES = PHOTO_BYTES * 4 // 3 + 1_000
"""Room for that photo, as Base64."""
TABLES = 100
RECORDS = 30
"""For one report of progress, or one set of puzzles."""
HINT_SECONDS = 10
REVIEW_SECONDS = 20
SECONDS_A_TURN = 0.2
JOB_SECONDS = 30
"""After this any search is stopped, whatever it was asked."""
JOBS = 4
"""How many searches may run at once."""
