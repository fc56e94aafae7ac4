"""What the package says of itself."""

import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_every_licence_in_the_package_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    shipped = {ROOT / "LICENSE", *(ROOT / "python").rglob("LICENSE*")}
    assert {ROOT / name for name in project["license-files"]} == shipped
    texts = "".join(path.read_text("utf-8") for path in shipped)
    assert [name in texts for name in project["license"].split(" AND ")] == [True] * len(shipped)
