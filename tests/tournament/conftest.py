from tests.cli.conftest import plain_environment, run  # noqa: F401
