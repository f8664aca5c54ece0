"""What a journal may hold, field by field, under the names that it is stored by.

No Python name comes into it. A record with a tag goes by that tag. One without has no name in a
journal at all, so it takes the name that a format's list gave to whatever stood in its place.
"""

import msgspec
from msgspec import inspect as types

from dealerbox.evening import Evening
from dealerbox.storage.journal import Entry, Loss

NEEDED = "needed"
ROOTS = {Entry: "Entry", Evening: "Night", Loss: "Loss"}  # the JSON in the journal's two tables


def listed_fields(folder):
    """A format's frozen list, in the form that `stored_fields` gives."""
    lines = (folder / "fields.tsv").read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines]
    return {field: (default, set(kinds)) for field, default, *kinds in rows}


def stored_fields(listed):
    """For each "Record.field": its default as JSON, and every kind of value that it may hold."""
    found = {}
    records = {field.partition(".")[0] for field in listed}

    def name_at(place, record):
        _, kinds_there = listed.get(place, (None, ()))
        names = {kind.strip("[]{}") for kind in kinds_there} & records
        return names.pop() if len(names) == 1 else record.cls.__name__

    def kinds(kind, place):
        match kind:
            case types.StructType():
                name = kind.tag or ROOTS.get(kind.cls) or name_at(place, kind)
                for field in kind.fields:
                    inner = f"{name}.{field.encode_name}"
                    found[inner] = _default(field), kinds(field.type, inner)
                return {name}
            case types.UnionType():
                return {each for part in kind.types for each in kinds(part, place)}
            case types.LiteralType():
                return set(map(repr, kind.values))
            case types.Metadata():
                return kinds(kind.type, place)
            case types.VarTupleType():
                return {f"[{each}]" for each in kinds(kind.item_type, place)}
            case types.TupleType():
                parts = enumerate(kind.item_types)
                return {f"{at}:{each}" for at, part in parts for each in kinds(part, place)}
            case types.DictType():
                return {f"{{{each}}}" for each in kinds(kind.value_type, place)}
        return {type(kind).__name__.removesuffix("Type").lower()}

    for record in ROOTS:
        kinds(types.type_info(record), "")
    return found


def _default(field):
    if field.required:
        return NEEDED
    default = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
    return msgspec.json.encode(default).decode()


def field_list(earlier_folder):
    """Today's list, for a format's folder. Records keep the names that the earlier one gave."""
    fields = sorted(stored_fields(listed_fields(earlier_folder)).items())
    return "".join(
        "\t".join([field, default, *sorted(kinds)]) + "\n" for field, (default, kinds) in fields
    )
