"""Requests that are turned down for a reason other than their content."""

from http import HTTPStatus

from movewright.core.errors import MovewrightError


class Declined(MovewrightError):
    def __init__(self, status: HTTPStatus, message: str) -> None:
        super().__init__(message)
        self.status = status
