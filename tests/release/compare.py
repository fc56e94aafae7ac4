"""What a later commit has lost of a pinned answer. It may add keys, and nothing else."""

ANYTHING = "<anything>"
# Sentences for people, which may be reworded.
WORDING = {"error", "message", "mistake", "news", "refusal", "sentence", "turned", "why", "words"}


def losses(pinned, now, path=""):
    """A line for each pinned value that is gone or differs."""
    if pinned == ANYTHING:
        return []
    if isinstance(pinned, dict) and isinstance(now, dict):
        lost = [f"{path}/{key} is gone" for key in pinned if key not in now]
        parts = [(key, pinned[key], now[key]) for key in pinned if key in now]
    elif isinstance(pinned, list) and isinstance(now, list) and len(pinned) == len(now):
        lost, parts = [], zip(range(len(now)), pinned, now, strict=True)
    else:
        is_same = pinned == now and isinstance(pinned, bool) == isinstance(now, bool)
        return [] if is_same else [f"{path} was {pinned!r}, and is {now!r}"]
    return lost + [line for key, old, new in parts for line in losses(old, new, f"{path}/{key}")]


def unworded(value):
    """JSON with its values, but not its sentences."""
    if isinstance(value, dict):
        return {key: ANYTHING if key in WORDING else unworded(part) for key, part in value.items()}
    return [unworded(item) for item in value] if isinstance(value, list) else value


def outline(value):
    """The keys and types of JSON whose values hang on a search, a deal or the clock."""
    return _merged([unworded(value)])


def _merged(values):
    values = [value for value in values if value not in (None, ANYTHING)]
    if not values:
        return ANYTHING
    if isinstance(values[0], dict):
        keys = dict.fromkeys(key for value in values for key in value)
        return {key: _merged([value.get(key) for value in values]) for key in keys}
    if isinstance(values[0], list):
        objects = [item for value in values for item in value if isinstance(item, dict)]
        return {"<each>": _merged(objects)}
    return {bool: "<boolean>", str: "<text>"}.get(type(values[0]), "<number>")
