"""Runs a solution many times in one interpreter, each time as if it had just started."""
import atexit
import builtins
import gc
import linecache
import os
import sys
import threading
import traceback
import types
import warnings

INPUT = "/tmp/stdin"
SHOWN_FRAMES = 3
# Far more than any solution needs. Deeper, each run of an endless recursion would take seconds.
MOST_FRAMES = 200_000

# Solutions start a thread only to get a deep stack, and Pyodide has no threads.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
os._exit = sys.exit
set_recursion_limit = sys.setrecursionlimit
sys.setrecursionlimit = lambda limit: set_recursion_limit(min(limit, MOST_FRAMES))
warnings.simplefilter("ignore")

open(INPUT, "w").close()
os.remove("/dev/stdin")
os.symlink(INPUT, "/dev/stdin")
# BOJ also accepts the relative form, dev/stdin.
os.symlink("/dev", "dev")


def open_streams(text):
    """Real descriptors, for open(0) and os.read. The run before may have closed them."""
    with open(INPUT, "w") as file:
        file.write(text)
    for number, path in enumerate([INPUT, "/dev/stdout", "/dev/stderr"]):
        opened = os.open(path, os.O_WRONLY if number else os.O_RDONLY)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", encoding="utf-8", closefd=False)


def flush(*streams):
    for stream in streams:
        try:
            stream.flush()
        except Exception:
            pass


def release_frames(error):
    """One at a time, the innermost first. Python frees a long traceback by recursion, on the browser's small stack."""
    entries = [error.__traceback__]
    error.__traceback__ = None
    while entries[-1].tb_next:
        entries.append(entries[-1].tb_next)
    while entries:
        entries.pop().tb_next = None


class Solution:
    def __init__(self, name, source):
        self.name = name
        self.source = source
        linecache.cache[name] = (len(source), None, source.splitlines(True), name)
        # Collections then pass over the interpreter's own objects.
        gc.freeze()

    def compile(self):
        """Returns the error, if there is one."""
        try:
            self.code = compile(self.source, self.name, "exec")
        except Exception as error:
            return "".join(traceback.format_exception_only(error))

    def run(self, text):
        """Returns how it crashed, if it did."""
        saved = [(vars(module), dict(vars(module))) for module in (sys, builtins, os)]
        recursion_limit = sys.getrecursionlimit()
        open_streams(text)
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__ = self.name
        sys.argv = [self.name]
        how, last_words = self.execute(vars(main))
        atexit._run_exitfuncs()
        streams = [sys.stdout, sys.__stdout__, sys.stderr]
        flush(*streams)
        for names, before in saved:
            for name in names.keys() - before.keys():
                del names[name]
            names.update(before)
        sys.setrecursionlimit(recursion_limit)
        # Files that it left open are flushed and closed now, and not in the next run.
        streams.clear()
        vars(main).clear()
        gc.collect()
        with open("/dev/stderr", "w") as stderr:
            stderr.write(last_words)
        return how

    def execute(self, names):
        try:
            exec(self.code, names)
        except SystemExit as stop:
            if isinstance(stop.code, int) and stop.code:
                return f"exit {stop.code}", ""
            if stop.code not in (None, 0):
                return "exit 1", f"{stop.code}\n"
        except MemoryError:
            return "MemoryError", ""
        except BaseException as error:
            last_words = self.describe(error)
            release_frames(error)
            return type(error).__name__, last_words
        return None, ""

    def describe(self, error):
        """With the last of the solution's own frames alone."""
        frames = traceback.walk_tb(error.__traceback__)
        own = [(frame, line) for frame, line in frames if frame.f_code.co_filename == self.name]
        stack = traceback.StackSummary.extract(own[-SHOWN_FRAMES:]).format()
        return "".join(["Traceback (most recent call last):\n", *stack, *traceback.format_exception_only(error)])


Solution
