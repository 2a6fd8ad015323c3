"""The `mottomo` command."""

import argparse
import os
from importlib.metadata import version
from pathlib import Path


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
    from streamlit.web.cli import main as streamlit

    app = Path(__file__).with_name("app.py")
    streamlit(["run", str(app), *streamlit_flags], prog_name="streamlit")
