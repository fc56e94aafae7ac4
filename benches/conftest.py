import pytest

from movewright import _engine


@pytest.fixture(scope="session", autouse=True)
def _refuse_a_debug_build():
    if _engine.BUILD_PROFILE != "release":
        pytest.exit(
            "the extension is a debug build, whose times mean nothing; run scripts/setup",
            returncode=pytest.ExitCode.USAGE_ERROR,
        )
