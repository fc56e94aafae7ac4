import io
import pickle

import pytest

from movewright import IllegalMove, NotationError
from movewright.core.errors import Place
from movewright.core.show.styled import table
from movewright.core.text.source import LINE_LIMIT, SIZE_LIMIT, Source, read_stream, write_text

TEXT = "names: Zoë, André\n\nhand: Rc\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_gives_the_same_numbered_lines(write, encoding, newline):
    lines = Source.read(write(TEXT.replace("\n", newline).encode(encoding))).lines
    assert [(line.place.line, line.text) for line in lines] == [
        (1, "names: Zoë, André"),
        (3, "hand: Rc"),
    ]


def test_smart_punctuation_and_terminal_colours_are_undone():
    text = "\u201cA\u201d\uff1a\u00a0\x1b[31mRc\x1b[0m@\u22121,\u20132\u200b"
    assert Source.from_text(text).lines[0].text == '"A": Rc@-1,-2'


@pytest.mark.parametrize("data", [b"PK\x03\x04sheet", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"])
def test_a_binary_file_is_refused(write, data):
    with pytest.raises(NotationError, match="not a text file"):
        Source.read(write(data))


def test_the_size_limit_is_exact(write):
    assert Source.read(write(b"#" * SIZE_LIMIT)).lines == []
    with pytest.raises(NotationError, match=r"input\.txt: .* 1 MB"):
        Source.read(write(b"#" * (SIZE_LIMIT + 1)))


def test_comments_do_not_count_towards_the_line_limit():
    assert len(Source.from_text("a\n# b\n\n" * LINE_LIMIT).lines) == LINE_LIMIT
    with pytest.raises(NotationError, match=r"line 50001: .* 50,000 lines"):
        Source.from_text("a\n" * (LINE_LIMIT + 1))


def test_a_long_stream_is_not_read_to_its_end():
    stream = io.BytesIO(b"#" * 3 * SIZE_LIMIT)
    with pytest.raises(NotationError, match="1 MB"):
        read_stream(stream, "pipe")
    assert stream.tell() == SIZE_LIMIT + 1


def test_a_failed_write_leaves_the_old_file_and_no_other(write, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    path = write("old")
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(OSError, match=r"No space.*input\.txt"):
        write_text(path, "new")
    assert [(file.name, file.read_text()) for file in path.parent.iterdir()] == [(path.name, "old")]


def test_writing_keeps_a_link_and_the_permissions(write, tmp_path):
    path = write("old")
    path.chmod(0o600)
    (tmp_path / "link").symlink_to(path)
    write_text(tmp_path / "link", "new")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o600)


def test_errors_survive_pickling():
    notation = pickle.loads(pickle.dumps(NotationError("bad", Place("a.txt", 3), "fix it")))
    assert (str(notation), notation.line) == ("a.txt, line 3: bad; fix it", 3)
    illegal = pickle.loads(pickle.dumps(IllegalMove("gap", "a gap", [(1, 0)])))
    assert (illegal.reason, str(illegal), illegal.cells) == ("gap", "a gap", ((1, 0),))


def test_columns_line_up_under_wide_and_combining_characters():
    rows = table(["name", "n"], [["李明明", "1"], ["Zoe\u0308", "22"]], align="<>")
    assert [span.text for (span,) in rows] == ["name     n", "李明明   1", "Zoe\u0308     22"]


@pytest.mark.parametrize("stray", [b"\x92", b"\xe9", b"\xa0", b"\xff"])
@pytest.mark.parametrize("more", ["", "Zoë: Rc@0,0 Rs@1,0 = 2\n" * 50])
def test_a_stray_byte_in_utf8_garbles_no_name(write, stray, more):
    data = TEXT.encode() + b"# it" + stray + b"s\n" + more.encode()
    lines = [line.text for line in Source.read(write(data)).lines]
    assert lines == ["names: Zoë, André", "hand: Rc", *more.splitlines()]


def test_a_stray_byte_of_no_encoding_is_refused(write):
    with pytest.raises(NotationError, match=r"input\.txt: .* save it as UTF-8"):
        Source.read(write(TEXT.encode() + b"# \x81\n"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("name", ["Zoë", "Åsa", "Søren", "RENÉ", "Œdipe", "Weiß", "João"])
@pytest.mark.parametrize("end", ["", "\n", ", Bo\r\n", "\n# it\u2019s \u201cmine\u201d, \u20ac5\n"])
def test_a_short_file_keeps_its_one_accent(write, encoding, name, end):
    text = f"names: {name}{end}"
    assert Source.read(write(text.encode(encoding))).lines[0].text == text.splitlines()[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_every_example_is_read_in_every_encoding(write, examples, encoding):
    for path in examples.glob("*.t*"):
        text = "# Søren\n" + path.read_text("utf-8")
        read = Source.read(write(text.encode(encoding))).lines
        assert [line.text for line in read] == [line.text for line in Source.from_text(text).lines]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_coloured_text_keeps_its_accents(write, encoding):
    coloured = "".join(f"\x1b[1;31m{line}\x1b[0m\n" for line in TEXT.splitlines())
    assert Source.read(write(coloured.encode(encoding))).lines[0].text == "names: Zoë, André"
