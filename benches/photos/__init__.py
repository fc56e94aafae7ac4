"""Rendered photos of Qwirkle, for testing the photo reader and for fitting its numbers."""
