"""Jobs for a worker process, which must be able to import them."""

import os
import subprocess
import sys
import time

from webapp.errors import InputError
from webapp.language import current


class QuestionError(InputError):
    def __init__(self, problem, choices):
        super().__init__(f"{problem}?")
        self.choices = choices


def ask():
    raise QuestionError("Which", ["a", "b"])


def raise_what_cannot_be_pickled():
    raise ValueError(lambda: None)


def language():
    return current().code


def chatter():
    print("noise", flush=True)
    return "answer"


def never_end(record, with_a_child=False):
    child = with_a_child and subprocess.Popen([sys.executable, "-c", "import time; time.sleep(99)"])
    record.with_suffix(".draft").write_text(str(child.pid if child else os.getpid()))
    record.with_suffix(".draft").rename(record)
    time.sleep(600)
