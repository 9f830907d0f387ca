import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]


class Project:
    """Our `setup.py`, on a package of `dice.py` and whatever `table.py` a test gives."""

    def __init__(self, folder):
        self.folder, self.lib = folder, folder / "lib"
        shutil.copy(CHECKOUT / "setup.py", folder)
        shutil.copytree(CHECKOUT / "compiling", folder / "compiling")
        (folder / "pyproject.toml").write_text('[project]\nname = "fracas"\nversion = "0"\n')
        self.core = folder / "src" / "fracas" / "core"
        self.core.mkdir(parents=True)
        for name in ("../__init__.py", "__init__.py", "dice.py"):
            (self.core / name).write_text("SIDES = 6\n")

    def build(self, table="", **settings):
        """Gives what the build printed."""
        (self.core / "table.py").write_text(table)
        command = [sys.executable, "setup.py", "build", "--build-lib=lib"]
        environment = os.environ | {"FRACAS_PURE": "", "FRACAS_QUICK": "1"} | settings
        done = subprocess.run(
            command, cwd=self.folder, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout + done.stderr


def compiled_body(c, function):
    """The C of one function, from the file of its module."""
    [body] = re.findall(
        rf"^\w[^\n]*CPyDef_\w*{function}\([^\n]*{{$.*?^}}", c.read_text(), re.S | re.M
    )
    return body


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)
