"""Lets the API's values draw themselves in Jupyter, by naming macros in templates/notebook/.

`webapp.notebook` does the drawing, and is imported when something is first shown.
"""

from collections.abc import Callable, Generator, Iterator, Mapping
from functools import wraps
from inspect import signature
from itertools import chain
from typing import Any, NamedTuple, Self, TypeVar, cast

from webapp.solver.budget import Budget, Function

Class = TypeVar("Class", bound=type)
Item = TypeVar("Item")
Key = TypeVar("Key")


class Figure(NamedTuple):
    """A macro in templates/notebook/, and the arguments that it takes after the value."""

    template: str
    macro: str
    context: tuple[object, ...] = ()

    def html(self, value: object) -> str | None:
        from webapp import notebook

        return notebook.html(self.template, self.macro, value, *self.context)

    def svg(self, value: object) -> str:
        from webapp import notebook

        return notebook.markup(self.template, self.macro, value, *self.context)


def displayed_by(template: str, macro: str, *, svg: bool = False) -> Callable[[Class], Class]:
    """Give a class `_repr_html_`, or `_repr_svg_`, which passes the instance to a macro."""
    figure = Figure(template, macro)

    def draw(self: object) -> str | None:
        return figure.svg(self) if svg else figure.html(self)

    def decorate(cls: Class) -> Class:
        setattr(cls, "_repr_svg_" if svg else "_repr_html_", draw)
        return cls

    return decorate


class _Container:
    """A built-in container with a figure. It is copied and pickled as the plain one."""

    __slots__ = ()
    figure: Figure

    def shown_as(self, template: str, macro: str, *context: object) -> Self:
        self.figure = Figure(template, macro, context)  # type: ignore[misc]
        return self

    def _repr_html_(self) -> str | None:
        # `dataclasses.asdict` makes another of the same class, which has no figure.
        return self.figure.html(self) if hasattr(self, "figure") else None

    def __reduce__(self) -> tuple[Any, ...]:
        plain = type(self).__mro__[-2]
        return plain, (plain(self),)


class DisplayedList(_Container, list[Item]):
    __slots__ = ("figure",)


class DisplayedDict(_Container, dict[Key, Item]):
    __slots__ = ("figure",)


class DisplayedTuple(_Container, tuple[Item, ...]):
    pass


class Call(NamedTuple):
    """A call to a lazy search."""

    search: Callable[..., Iterator[Any]]
    args: tuple[object, ...]
    kwargs: Mapping[str, object]

    @property
    def arguments(self) -> dict[str, Any]:
        return signature(self.search).bind(*self.args, **self.kwargs).arguments

    def again(self, budget: Budget) -> Iterator[Any]:
        return self.search(**{**self.arguments, "budget": budget})


class DisplayedIterator(chain[Item]):
    """A generator that is drawn from a second run of its search, and so is never used up.

    It is a `chain` so that `next` costs no call to Python.
    """

    _generator: Generator[Item, None, None]
    _figure: Figure
    _call: Call

    def send(self, value: None) -> Item:
        return self._generator.send(value)

    def throw(self, *error: Any) -> Item:
        return self._generator.throw(*error)

    def close(self) -> None:
        self._generator.close()

    def _repr_html_(self) -> str | None:
        return self._figure.html(self._call)

    def __repr__(self) -> str:
        return repr(self._generator)


def displayed_lazily(template: str, macro: str) -> Callable[[Function], Function]:
    """Let the generators of a search that takes a `budget` draw themselves, from their `Call`."""
    figure = Figure(template, macro)

    def decorate(search: Function) -> Function:
        @wraps(search)
        def call(*args: object, **kwargs: object) -> Iterator[object]:
            args = (*map(_rereadable, args),)
            kwargs = {name: _rereadable(value) for name, value in kwargs.items()}
            items = DisplayedIterator(generator := search(*args, **kwargs))
            vars(items).update(_generator=generator, _figure=figure)
            items._call = Call(search, args, kwargs)
            return items

        return cast(Function, call)

    return decorate


def _rereadable(argument: object) -> object:
    return tuple(argument) if isinstance(argument, Iterator) else argument
