"""Hands a student the notebooks that they lack, then becomes their server.

The hub starts this as the student. In a hook of the hub's own, root would write into a folder
whose links the student controls.
"""

import os
import sys
from pathlib import Path

from rummikub.app import notebooks

folder = Path(os.environ["JUPYTERHUB_ROOT_DIR"]).expanduser()
try:
    notebooks.copy_to(folder)
except OSError as error:
    # A student whose disk is full still needs the server, to make room.
    print(f"Cannot copy the notebooks to {folder}: {error.strerror}.", file=sys.stderr, flush=True)
os.execv(sys.executable, [sys.executable, "-P", "-m", "jupyterhub.singleuser", *sys.argv[1:]])
