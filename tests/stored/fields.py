"""What a journal may hold, field by field. `python -m tests.stored.fields` prints today's list."""

import msgspec
from msgspec import inspect as types

from dealerbox.journal import Entry
from dealerbox.night import Night

NEEDED = "needed"


def stored_fields():
    """For each "Record.field": its default as JSON, and every kind of value that it may hold."""
    found = {}

    def kinds(kind):
        match kind:
            case types.StructType():
                name = kind.tag or kind.cls.__name__
                for field in kind.fields:
                    found[f"{name}.{field.encode_name}"] = _default(field), kinds(field.type)
                return {name}
            case types.UnionType():
                return {each for part in kind.types for each in kinds(part)}
            case types.LiteralType():
                return set(map(repr, kind.values))
            case types.Metadata():
                return kinds(kind.type)
            case types.VarTupleType():
                return {f"[{each}]" for each in kinds(kind.item_type)}
            case types.TupleType():
                places = enumerate(kind.item_types)
                return {f"{place}:{each}" for place, part in places for each in kinds(part)}
            case types.DictType():
                return {f"{{{each}}}" for each in kinds(kind.value_type)}
        return {type(kind).__name__.removesuffix("Type").lower()}

    for record in Entry, Night:
        kinds(types.type_info(record))
    return found


def _default(field):
    if field.required:
        return NEEDED
    default = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
    return msgspec.json.encode(default).decode()


if __name__ == "__main__":
    for field, (default, kinds) in sorted(stored_fields().items()):
        print(field, default, *sorted(kinds), sep="\t")
