"""Where the templates are, and how Jinja is set up: alike in the server and in its workers."""

import math
import secrets
from functools import partial
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from webapp.solver import count, cryptarithm, listing


def asset_folder(name: str) -> Path:
    """Inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def configured(jinja: Environment) -> Environment:
    jinja.undefined = StrictUndefined
    jinja.filters.update(counted=count, listing=listing, grouped="{:,}".format, log=math.log)
    jinja.filters.update(
        tokens=cryptarithm.tokens, printed=lambda sides: cryptarithm.printed(*sides)
    )
    jinja.globals.update(fresh_id=partial(secrets.token_hex, 4))
    return jinja
