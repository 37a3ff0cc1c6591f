"""The `d20` package, in an environment of its own: it installs an old Lark over the one that Árbitro uses.

To renew the lock:
    uv pip compile --universal --generate-hashes --no-header --python-version 3.11 \\
        bench/peers/d20.in -o bench/peers/d20.lock
"""

import subprocess
import sys
import venv
from pathlib import Path

_HERE = Path(__file__).parent


def python_with_d20() -> str:
    folder, lock = _HERE / ".venv", _HERE / "d20.lock"
    python, installed = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"), folder / lock.name
    if not installed.exists() or installed.read_bytes() != lock.read_bytes():
        venv.create(folder, clear=True, with_pip=True, symlinks=sys.platform != "win32")
        install = [python, "-m", "pip", "install", "--quiet", "--require-hashes", "-r", lock]
        subprocess.run(install, check=True, stdout=sys.stderr)
        installed.write_bytes(lock.read_bytes())
    return str(python)
