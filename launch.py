"""The `mottomo` command."""

import argparse
import contextlib
import os
import sys
from importlib.metadata import version
from pathlib import Path

_OPEN_FILES = 10_240  # the most that every macOS grants


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="mottomo",
        description="Open Mottomo in a browser.",
        epilog="Any other flag goes to `streamlit run`: for example --server.port 8600, "
        "or --server.address 0.0.0.0 to serve a classroom network.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"mottomo {version('mottomo')}")
    _, streamlit_flags = parser.parse_known_args()

    # Streamlit would listen on every interface. A flag still overrides this.
    os.environ.setdefault("STREAMLIT_SERVER_ADDRESS", "localhost")
    # Every visitor is a thread already, and more threads only spin against each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.platform != "win32":
        _allow_a_hall_of_sockets()
    from streamlit.web.cli import main as streamlit

    # Streamlit serves only a plain script on a Unix socket.
    plain = "unix://" in " ".join([*streamlit_flags, os.environ["STREAMLIT_SERVER_ADDRESS"]])
    script = Path(__file__).with_name("app.py" if plain else "server.py")
    streamlit(["run", str(script), *streamlit_flags], prog_name="streamlit")


def _allow_a_hall_of_sockets() -> None:
    """macOS starts a process with 256 open files, and a visitor takes four."""
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with contextlib.suppress(ValueError):  # the system may allow fewer than it says
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
