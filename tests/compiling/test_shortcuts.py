"""Immortal constants, recycling and the fast paths, against the same code interpreted."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.compiling.conftest import compiled_body

SHORTCUTS = Path(__file__).with_name("shortcuts.py")
TRIAL = """
import gc, json, random, weakref
import options

class Load:
    pass

def is_freed(use):
    load = Load()
    watch = weakref.ref(load)
    use(load)
    del load
    gc.collect()
    return watch() is None

class Outside(options.Term):
    pass

link, terms = options.Link(None, None), [options.UP, Outside("down"), None]
passed = [options.pass_around(link, terms[turn % 3]).slug for turn in range(300_000)]
freed = [
    is_freed(lambda load: options.chain(200_000, load)),
    is_freed(lambda load: options.nest(200_000, load)),
    is_freed(options.ring),
    options.Link(None, 1).term is None,
]
luck, lists = random.Random(1), []
sizes = [0, 1, -1, -113, 959, 960, 2**30 - 1, 2**30, -(2**30), 2**62 - 1, -(2**62), 2**70]
for _ in range(2_000):
    numbers = [luck.choice(sizes) + 0 for _ in range(luck.randrange(20))]
    lists.append(options.worked_on(numbers, luck.randint(-9, 20), luck.choice(sizes[:-1])))
removed = [options.without([2, True, 1.0, 1], 1), options.without([int("5000"), 3, 5000], 5000)]
print(json.dumps({
    "compiled": not options.__file__.endswith(".py"),
    "passed": passed[-6:],
    "freed": freed,
    "lists": lists,
    "removed": repr(removed),
    "counted": [options.counted(low, low + 2_000) for low in (-100, 2**30 - 1_000)],
    "converted": options.converted([*sizes[:-1], 2**63 - 1, 3]),
}))
"""


def tried(folder, imports="import options"):
    environment = os.environ | {"PYTHONPATH": str(folder), "PYTHONMALLOC": "debug"}
    trial = [sys.executable, "-c", TRIAL.replace("import options", imports)]
    done = subprocess.run(trial, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
def test_every_shortcut_does_what_the_interpreter_does(project):
    shutil.copy(SHORTCUTS, project.core / "options.py")
    log = project.build()
    compiled = tried(project.lib, "from fracas.core import options")
    interpreted = tried(project.core)

    assert (compiled.pop("compiled"), interpreted.pop("compiled")) == (True, False), log
    assert compiled["freed"] == [True] * 4
    assert compiled == interpreted

    [c] = project.folder.rglob("__native_fracas___core___options.c")
    assert "REF(" not in compiled_body(c, "pass_around")
    assert "FromTagged" not in compiled_body(c, "converted")
