"""Asks the browser's modules the questions that Python answers, to compare the twins."""

import json
import subprocess

from webapp.resources import CHECKOUT

PRELUDE = """
import { readFileSync } from "node:fs";
const input = JSON.parse(readFileSync(0, "utf8"));
const forms = JSON.parse(readFileSync("pwa/data/word-forms.json", "utf8"));
const answer = (value) => console.log(JSON.stringify(value));
"""


def run_node(source, value):
    """Runs a module that reads `input` and `forms`, and calls `answer` once."""
    done = subprocess.run(
        ["node", "--input-type=module", "--eval", PRELUDE + source],
        input=json.dumps(value),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        cwd=CHECKOUT,
        check=True,
    )
    return json.loads(done.stdout)
