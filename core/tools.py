"""Tools: one typed function gives the schema that the model sees and the check of its arguments."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Self, TypeVar, get_type_hints

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from hermes_scope.core.errors import ArgumentError

Reply = Mapping[str, Any] | str
"""A value to send to the model as JSON, or text that already is JSON."""


@dataclass(frozen=True, slots=True)
class Tool:
    """A tool's schema, and a function of the back end's `Session` and the call's arguments."""

    schema: Mapping[str, Any]
    run: Callable[[Any, Mapping[str, Any]], Reply]
    core: bool = True
    """Whether `tools: core` offers it."""
    owner_only: bool = False
    stores: bool = True
    """Whether it may store something. Off the record, such a tool is refused."""

    @property
    def name(self) -> str:
        return str(self.schema["name"])


class Arguments(BaseModel):
    """The base of a tool's arguments."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: Mapping[str, Any]) -> dict[str, Any]:
        """Models fill the arguments that they do not need with null or empty text."""
        return {
            name: value
            for name, value in given.items()
            if value is not None and not (isinstance(value, str) and not value.strip())
        }

    @classmethod
    def parse(cls, given: Mapping[str, Any]) -> Self:
        """Validate a call's arguments, or raise an `ArgumentError` that the model can act on."""
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            problems = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
            raise ArgumentError("; ".join(problems)) from None


S = TypeVar("S")
A = TypeVar("A", bound=Arguments)


def tool(
    *, core: bool = True, owner_only: bool = False, stores: bool = True
) -> Callable[[Callable[[S, A], Reply]], Tool]:
    """Make a tool of `def name(session, args: SomeArguments)`, described by its docstring."""

    def declare(function: Callable[[S, A], Reply]) -> Tool:
        _, parameter = inspect.signature(function).parameters
        model: type[A] = get_type_hints(function)[parameter]

        def run(session: S, given: Mapping[str, Any]) -> Reply:
            return function(session, model.parse(given))

        schema = {
            "name": function.__name__,
            "description": " ".join((function.__doc__ or "").split()),
            "parameters": _parameters(model),
        }
        return Tool(schema, run, core, owner_only, stores)

    return declare


def _parameters(model: type[Arguments]) -> dict[str, Any]:
    """The JSON schema, less what costs tokens on every request and tells the model nothing."""
    schema = model.model_json_schema()
    properties = {}
    for name, field in schema["properties"].items():
        # An optional argument is its first alternative: some model APIs refuse `anyOf`.
        merged = field.get("anyOf", [{}])[0] | field
        properties[name] = {
            keyword: value
            for keyword, value in merged.items()
            if keyword not in {"title", "anyOf", "format", "additionalProperties"}
            and value is not None
        }
    return {"type": "object", "properties": properties, "required": schema.get("required", [])}
