"""Runs a bot written as play(stat, storage) over the ashen-ssh bot protocol.

Arguments: the bot's file, a seed for `random`, and "local" or "remote". A local
host is sent tracebacks to show; with a remote one they stay on this machine.
"""

from __future__ import annotations

import collections
import collections.abc
import contextlib
import importlib.util
import inspect
import io
import json
import linecache
import os
import pathlib
import random
import signal
import sys
import time
import traceback
import types
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO, cast

Message = dict[str, Any]
Frame = dict[str, Any]

PROTOCOL = 1
MODULE_NAME = "paper_band_bot"
HOOK_SECONDS = 5.0  # for init, summary and summaryall, which are off the clock
STACK_BYTES = 100 << 20  # for bots that raise the recursion limit to flood-fill
ADAPTER_DEPTH = 50  # stack frames given back to the bot in place of ours
ERROR_CHARS, TRACE_CHARS = 300, 4000  # keep an answer within the line limit


class OutOfTime(BaseException):
    """Raised inside the bot; not an Exception, so that it is rarely caught."""


class Grid:
    """A tuple of tuples whose versions share every column that did not change."""

    def __init__(self, width: int, height: int) -> None:
        self.columns: tuple[tuple[int | None, ...], ...] = ((None,) * height,) * width

    def update(self, cells: Iterator[tuple[int, int, int | None]]) -> None:
        edited: dict[int, list[int | None]] = {}
        for x, y, value in cells:
            if self.columns[x][y] != value:
                if x not in edited:
                    edited[x] = list(self.columns[x])
                edited[x][y] = value
        if edited:
            columns = list(self.columns)
            for x, column in edited.items():
                columns[x] = tuple(column)
            self.columns = tuple(columns)


class Storage(dict[Any, Any]):
    """False until the bot puts something in, for bots that set up under `if not storage`."""

    def __bool__(self) -> bool:
        return any(key not in ("size", "log") for key in self)


class Match:
    """The frames of one match, and the `stat` and `storage` keys made of them."""

    def __init__(self, start: Message, storage: dict[Any, Any]) -> None:
        self.size = tuple(start["size"])
        self.fields, self.bands = Grid(*self.size), Grid(*self.size)
        self.frames: list[Frame] = []
        # A bot may keep these, and alter them, so each is one object for the match.
        self.shown: dict[str, Any] = {}
        self.log: list[Frame] = []
        self.stored_log: list[Frame] = []  # without the start
        if start["rules"] == "classic":
            storage.update(size=self.size, log=self.stored_log)

    def observe(self, message: Message) -> None:
        changes = message["changes"]
        self.fields.update((x, y, field) for x, y, field, _ in changes)
        self.bands.update((x, y, band) for x, y, _, band in changes)
        frame = {
            "turnleft": tuple(message["turnleft"]),
            "timeleft": tuple(float(seconds) for seconds in message["timeleft"]),
            "fields": self.fields.columns,
            "bands": self.bands.columns,
            "players": message["players"],
            "me": message["me"],
            "enemy": message["enemy"],
        }
        # "start" and the first "move" show one position, as may "end" and the last.
        if message["moves"] < len(self.frames):
            self.frames[-1].update(frame)
            return
        if self.frames:
            self.stored_log.append(frame)
        self.frames.append(frame)
        self.log.append(frame)

    def stat(self) -> dict[str, Any]:
        """Returns the match's one `stat`, brought up to date."""
        # Copying the log for every move would cost more as the match goes on,
        # so it is copied only after the bot has visibly rearranged it.
        if len(self.log) != len(self.frames) or self.log[0] is not self.frames[0]:
            self.log[:] = self.frames
        now = self.frames[-1]
        self.shown.update(now, size=self.size, now=now, log=self.log)
        return self.shown


class Bot:
    """The author's module, its storage, and the calls into it."""

    def __init__(self, path: str, local: bool) -> None:
        self.local = local
        self.storage = Storage()
        self.module = types.ModuleType(MODULE_NAME)
        self.takes_storage = True
        self.unusable: Message = {}  # why the file cannot play at all
        self.load_failure: Message = {}
        try:
            self.run_file(path)
        except BaseException as error:  # noqa: BLE001 - sys.exit included
            self.unusable = self.describe(error)

    def run_file(self, path: str) -> None:
        self.module.__file__ = path
        sys.modules[MODULE_NAME] = self.module
        code = compile(read_source(path), path, "exec", dont_inherit=True)
        exec(code, vars(self.module))  # noqa: S102 - running the file is the job
        if not callable(getattr(self.module, "play", None)):
            raise TypeError(f"{os.path.basename(path)} has no play(stat, storage)")
        try:
            inspect.signature(self.module.play).bind(None, None)
        except TypeError:
            self.takes_storage = False

    def describe(self, error: BaseException) -> Message:
        """Puts an error as an answer, with a traceback of the bot's frames only."""
        report = traceback.TracebackException.from_exception(error)
        report.stack[:] = [f for f in report.stack if not f.filename.startswith("<")]
        trace = "".join(report.format())
        text = f"{type(error).__name__}: {report}".removesuffix(": ")
        if not self.local:
            os.write(2, trace.encode(errors="replace"))
            trace = ""
        return {"error": text[:ERROR_CHARS], "trace": trace[-TRACE_CHARS:]}

    def timed(self, seconds: float, call: Callable[[], object]) -> Message:
        """Makes a call on the clock, and returns the answer that reports it."""
        began = time.perf_counter()
        try:
            with alarm(seconds):
                began = time.perf_counter()
                value = call()
                used = time.perf_counter() - began
        except BaseException as error:  # noqa: BLE001 - sys.exit included
            return {"used": time.perf_counter() - began, **self.describe(error)}
        initial = value[:1].lower() if isinstance(value, str) else ""
        return {"used": used, "turn": {"l": "left", "r": "right"}.get(initial)}

    def load(self, stat: dict[str, Any], seconds: float) -> Message:
        if self.unusable or not callable(getattr(self.module, "load", None)):
            return self.unusable
        answer = self.timed(seconds, lambda: self.module.load(stat, self.storage))
        self.load_failure = answer if "error" in answer else {}
        return answer

    def play(self, stat: dict[str, Any], seconds: float) -> Message:
        arguments = (stat, self.storage) if self.takes_storage else (stat,)
        failure = self.unusable or self.load_failure
        return failure or self.timed(seconds, lambda: self.module.play(*arguments))

    def hook(self, name: str, *arguments: object) -> None:
        """Calls an optional function whose absence and errors are ignored."""
        if not self.unusable:
            with contextlib.suppress(BaseException), alarm(HOOK_SECONDS):
                getattr(self.module, name)(*arguments, self.storage)


def read_source(path: str) -> str:
    """Decodes a file as Python does, or else as editors on Chinese Windows save it."""
    data = pathlib.Path(path).read_bytes()
    try:
        return importlib.util.decode_source(data)
    except (SyntaxError, UnicodeDecodeError):
        try:
            source = data.decode("gb18030")
        except UnicodeDecodeError:
            source = data.decode("utf-8-sig", errors="replace")
    # Tracebacks could not read the file for themselves.
    linecache.cache[path] = (len(data), None, source.splitlines(keepends=True), path)
    return source


@contextlib.contextmanager
def alarm(seconds: float) -> Iterator[None]:
    """Interrupts the body after a time, so that an endless loop loses one game
    and not the storage. Where that fails, the host ends the process."""
    if sys.platform == "win32":
        yield
        return
    signal.setitimer(signal.ITIMER_REAL, max(seconds, 0) + 0.001)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def interrupt(_signal: int, _frame: types.FrameType | None) -> None:
    raise OutOfTime("the clock ran out here")


def take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """Keeps the protocol's pipes from the bot: it prints to standard error and
    reads an empty input."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    stdout = cast(io.TextIOWrapper, sys.stdout)
    stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    return requests, answers


def prepare_interpreter(path: str, seed: int) -> None:
    sys.argv = [path]
    # Last, so that an entry called random.py does not break its neighbours.
    sys.path.append(os.path.dirname(path))
    sys.setrecursionlimit(sys.getrecursionlimit() + ADAPTER_DEPTH)
    random.seed(seed)
    if sys.platform != "win32":
        import resource

        signal.signal(signal.SIGALRM, interrupt)
        with contextlib.suppress(ValueError, OSError):
            _, hard = resource.getrlimit(resource.RLIMIT_STACK)
            resource.setrlimit(resource.RLIMIT_STACK, (STACK_BYTES, hard))


def restore_2018() -> None:
    """Puts back what a bot may use of the library, and later Pythons dropped."""
    vars(time).setdefault("clock", time.perf_counter)
    for name in collections.abc.__all__:
        vars(collections).setdefault(name, getattr(collections.abc, name))

    def sample(population: Any, *rest: Any, **named: Any) -> list[Any]:
        if isinstance(population, collections.abc.Set):
            population = tuple(population)
        return sample_sequence(population, *rest, **named)

    def taking_whole_floats(draw: Callable[..., int]) -> Callable[..., int]:
        def whole(n: object) -> object:
            return int(n) if isinstance(n, float) and n.is_integer() else n

        return lambda *bounds, **named: draw(*map(whole, bounds), **named)

    sample_sequence = random.sample
    vars(random).update(
        sample=sample,
        randint=taking_whole_floats(random.randint),
        randrange=taking_whole_floats(random.randrange),
    )


def main() -> None:
    path, seed, host = sys.argv[1:]
    requests, answers = take_standard_streams()

    def send(message: Message) -> None:
        # What was printed for a move, even half a line, must arrive before it.
        for stream in sys.stdout, sys.stderr:
            with contextlib.suppress(Exception):  # the bot may have replaced it
                stream.flush()
        answers.write(json.dumps(message).encode() + b"\n")
        answers.flush()

    prepare_interpreter(path, int(seed))
    restore_2018()
    bot = Bot(path, local=host == "local")
    if bot.unusable and not bot.local:
        sys.exit(1)  # rather than lose every match on a server
    bot.hook("init")
    send({"protocol": PROTOCOL, "grids": "changes"})

    for line in requests:
        message: Message = json.loads(line)
        kind, answer = message["type"], {}
        if kind == "start":
            match = Match(message, bot.storage)
        if "changes" in message:
            match.observe(message)
            seconds = message["timeleft"][message["me"]["id"] - 1]
        if kind == "start":
            answer = bot.load(match.stat(), seconds)
        elif kind == "move":
            answer = bot.play(match.stat(), seconds)
        elif kind == "end":
            bot.hook("summary", tuple(message["result"][:2]), match.stat())
        if "seq" in message:
            send({**answer, "seq": message["seq"]})
    bot.hook("summaryall")
    if sys.platform != "win32":
        # A second to close the bot's files, but no waiting for its threads.
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.alarm(1)


if __name__ == "__main__":
    with contextlib.suppress(BrokenPipeError):
        main()
