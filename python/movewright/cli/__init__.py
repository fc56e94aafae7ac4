"""The command line. It knows no game's rules."""

from movewright.cli.app import main

__all__ = ["main"]
