import signal
import subprocess
import sys

import ninefold
import pytest

EMPTY = "." * 81
HUGE = [[0] * 64] * 64


def output_of(program):
    return subprocess.check_output([sys.executable, "-c", program], text=True, timeout=60)


@pytest.mark.parametrize("timeout", [0, 0.05])
def test_giving_up_is_an_error(timeout):
    with pytest.raises(TimeoutError):
        ninefold.count(EMPTY, 10**18, timeout=timeout)
    with pytest.raises(TimeoutError):
        all(ninefold.solutions(EMPTY, timeout=timeout))


def test_giving_up_in_a_batch_names_the_row():
    for call in ninefold.solve_many, ninefold.check_many:
        with pytest.raises(TimeoutError, match="row 0 of the batch"):
            call([HUGE], timeout=0)


def test_a_long_search_gets_its_answer():
    assert ninefold.count(EMPTY, 2_000_000, timeout=float("inf")) == 2_000_000


def test_other_threads_run_during_a_search():
    program = """
import os, sys, threading, ninefold

# From here on, a thread only loses the GIL by giving it up.
sys.setswitchinterval(1000)
endless = threading.Thread(target=ninefold.count, args=("." * 81, 10**18))
endless.start()
print(endless.is_alive(), flush=True)
os._exit(0)
"""
    assert output_of(program) == "True\n"


INTERRUPTED = """
import itertools, os, signal, sys, threading, time
import ninefold

signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    {call}
except KeyboardInterrupt:
    assert "numpy" not in sys.modules and "pandas" not in sys.modules
    print(ninefold.count("." * 16))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
@pytest.mark.parametrize(
    "call",
    [
        "ninefold.count('.' * 81, 10**18, timeout=1000)",
        "all(ninefold.solutions('.' * 81))",
        "ninefold.explain([[0] * 64] * 64)",
        "ninefold.generate(givens=17, symmetry='none')",
        "ninefold.check_many(itertools.repeat('.' * 81))",
        "ninefold.solve_many(itertools.repeat([[0] * 64] * 64))",
        "next(ninefold.read(os.fdopen(os.pipe()[0], 'rb')))",
    ],
)
def test_ctrl_c_interrupts(call):
    assert output_of(INTERRUPTED.format(call=call)) == "288\n"


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_the_command_ends_on_ctrl_c_and_on_a_closed_pipe():
    def start():
        return subprocess.Popen(
            [sys.executable, "-m", "ninefold", "solve", "--all", EMPTY],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    with start() as command:
        command.stdout.readline()
        command.send_signal(signal.SIGINT)
        assert command.wait(60) in (130, -signal.SIGINT)
    with start() as command:
        command.stdout.readline()
        command.stdout.close()
        assert (command.wait(60), command.stderr.read()) == (0, b"")


def test_a_batch_runs_after_the_main_thread_has_ended():
    program = """
import threading, ninefold

def late():
    threading.main_thread().join()
    print(*ninefold.check_many(["." * 16]))
    try:
        ninefold.solve_many(["." * 16, "."])
    except ValueError as error:
        print(str(error)[:5])

threading.Thread(target=late).start()
"""
    assert output_of(program) == "multiple\nrow 1\n"


@pytest.mark.skipif(sys.platform == "win32", reason="it forks")
def test_an_iterator_does_not_hang_in_a_fork():
    program = """
import os, ninefold

solutions = ninefold.solutions("." * 81)
if os.fork():
    os.wait()
else:
    try:
        all(solutions)
    except RuntimeError as error:
        print(error)
"""
    assert output_of(program) == "a search cannot go on after a fork\n"
