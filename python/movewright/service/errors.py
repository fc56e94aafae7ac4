"""Why a request failed, as data."""

from typing import Literal, TypeAlias

from movewright.core.errors import IllegalMove, MovewrightError, NotationError
from movewright.core.play.protocols import Json

Ground: TypeAlias = Literal["forbidden", "not-found", "conflict", "busy", "too-large", "not-json"]


class Declined(MovewrightError):
    """A request that is turned down for a reason other than its content."""

    def __init__(self, ground: Ground, message: str) -> None:
        super().__init__(message)
        self.ground = ground


def failure(error: Exception, message: str) -> Json:
    """`message` words the error, as suits the front end."""
    if isinstance(error, IllegalMove):
        return {"error": message, "reason": error.reason, "cells": error.cells}
    if isinstance(error, NotationError):
        return {"error": message, "file": error.file, "line": error.line}
    return {"error": message}
