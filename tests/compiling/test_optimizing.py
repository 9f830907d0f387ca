"""What we add to mypyc, on a specimen that is really compiled."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.compiling.conftest import compiled_body

TRIAL = """
import json
from fracas.core import table as specimen

class Witness:
    def __del__(self):
        specimen.LOST.append(None)

class Thief(specimen.Stranger):
    def visit(self, chest):
        chest.empty()

seen = {}
for danger in specimen.DANGERS:
    specimen.LOST.clear()
    whole = danger(specimen.Scene(Witness, lambda chest: chest.empty(), Thief()))
    seen[danger.__name__] = {"whole": whole, "freed": len(specimen.LOST)}
errors = []
for gems in ([], ["glass"]):
    try:
        specimen.weigh(gems, 0)
    except Exception as error:
        errors.append(type(error).__name__)
print(json.dumps([specimen.__file__, seen, errors]))
"""


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
def test_compiled_code_borrows_only_what_is_safe_and_still_finds_errors(project):
    log = project.build(Path(__file__).with_name("specimen.py").read_text())
    environment = os.environ | {"PYTHONPATH": str(project.lib), "PYTHONMALLOC": "debug"}
    done = subprocess.run(
        [sys.executable, "-c", TRIAL], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    file, seen, errors = json.loads(done.stdout)
    assert not file.endswith(".py"), log

    assert len(seen) == 25
    assert seen == {danger: {"whole": True, "freed": 1} for danger in seen}
    assert errors == ["IndexError", "TypeError"]

    [c] = project.folder.rglob("__native_fracas___core___table.c")
    assert "INCREF" not in compiled_body(c, "count_whole") + compiled_body(c, "heaviest")
