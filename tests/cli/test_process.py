"""What only a real process shows: terminals, locales, pipes and imports."""

import os
import re
import signal
import subprocess
import sys

COMMAND = [sys.executable, "-m", "movewright", "qwirkle"]


def output(*arguments, **environment):
    command = [*COMMAND, *map(str, arguments)]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, check=True)
    return done.stdout.decode()


def test_a_terminal_gets_colours_and_shapes(position):
    out = output("hint", position, "--rollouts=9", FORCE_COLOR="1", LC_ALL="C.UTF-8")
    assert re.search(r"\x1b\[[0-9;]*38;[0-9;]*m R● ", out)


def test_no_color_keeps_the_shapes_and_the_marks(position):
    out = output("score", position, "Rd@-1,0", FORCE_COLOR="1", NO_COLOR="1", LC_ALL="C.UTF-8")
    assert "[R◆]" in out
    assert "38;" not in out


def test_an_ascii_terminal_gets_letters(position):
    assert output("hint", position, "--rollouts=9", FORCE_COLOR="1", LC_ALL="C").isascii()


def test_names_stay_text(write):
    record = write('names: "[bold]Zoë", B\nB: Rc@0,0')
    assert "[bold]Zoë: 0" in output("show", record, FORCE_COLOR="1", LC_ALL="C.UTF-8")
    assert r"[bold]Zo\xeb: 0" in output("show", record, PYTHONIOENCODING="ascii")


def test_an_error_cannot_steer_the_terminal(run):
    assert "\x1b" not in run("show", "\x1b[2Jmissing").err


def test_a_closed_pipe_ends_quietly(position):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "moves", position], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_listing_moves_imports_nothing_slow(position):
    script = "import sys, movewright.cli as c; c.main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", script, "qwirkle", "moves", position]
    modules = subprocess.check_output(command, text=True).splitlines()[-1].split()
    assert not {"numpy", "cv2", "PIL", "rich", "difflib", "inspect", "dataclasses"} & set(modules)
    assert not [name for name in modules if re.search("follow|review|qwirkle.search|solve", name)]


def test_listing_moves_compiles_no_annotation(position):
    """A name in quotes that `typing` has to compile costs a twenty-fifth of the start."""
    script = "import sys, typing; typing.compile = None; import movewright.cli as c; c.main()"
    subprocess.run([sys.executable, "-c", script, "qwirkle", "moves", position], check=True)


def test_follow_on_a_terminal_shows_progress_and_survives_ctrl_c(tmp_path):
    record = tmp_path / "game.txt"
    ours, theirs = os.openpty()
    command = [*COMMAND, "follow", record, "--names", "Me,Jo", "--seconds", "600"]
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs)
    os.close(theirs)

    def await_text(text):
        seen = b""
        while text not in seen:
            seen += os.read(ours, 4096)

    try:
        await_text(b"Me> ")
        os.write(ours, b"hand Rc Rs Gd Yx Bt Pl\nJo: Oc@0,0 Os@1,0\nhint\n")
        await_text(b"Thinking [")
        process.send_signal(signal.SIGINT)
        await_text(b"Stopped.")
        os.write(ours, b"quit\n")
        await_text(b"The record is in")
        assert process.wait() == 0
    finally:
        process.kill()
        os.close(ours)
    assert record.read_text().endswith("Jo: Oc@0,0 Os@1,0 = 2\n")


def test_a_closed_standard_input_reads_as_empty():
    command = ["sh", "-c", '"$@" <&-', "sh", *COMMAND, "show", "-"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr.startswith("movewright: standard input: there is no 'hand:'")
