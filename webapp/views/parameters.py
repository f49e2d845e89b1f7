"""Reading and writing the parameters of addresses and forms."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl

from flask import url_for

Parameters = Mapping[str, str]
Values = Mapping[str, str | int | None]


def read_query(query: str) -> dict[str, str]:
    return dict(parse_qsl(query, keep_blank_values=True))


def items(given: Parameters, name: str) -> list[str]:
    return given[name].split(",") if given.get(name) else []


def present(parameters: Values) -> dict[str, Any]:
    """Write values as parameters, less those that are None or False."""
    return {
        name: "1" if value is True else str(value)
        for name, value in parameters.items()
        if value is not False and value is not None
    }


def address_of(endpoint: str, **parameters: str | int | None) -> str:
    return url_for(endpoint, **present(parameters))
