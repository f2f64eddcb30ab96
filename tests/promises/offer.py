"""What a version of Parlour offers to programs, and how a later one may fall short of it."""

import click

from services.cli.main import parlour
from shared.core.settings import Settings

LOWER_BOUNDS = ("minimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")


def commands(command=parlour, path="parlour"):
    """Each command's options and arguments, by the words that call it."""
    found = {path: {}}
    for position, parameter in enumerate(command.params):
        is_argument = isinstance(parameter, click.Argument)
        place = sum(isinstance(each, click.Argument) for each in command.params[:position])
        default = parameter.default
        for name in [f"argument {place + 1}"] if is_argument else parameter.opts:
            found[path][name] = {
                "required": parameter.required,
                "values": 0 if getattr(parameter, "is_flag", False) else parameter.nargs,
                "choices": list(getattr(parameter.type, "choices", ())),
                "default": default if isinstance(default, int | str) else None,
            }
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            found |= commands(command.get_command(context, name), f"{path} {name}")
    return found


def settings():
    """Each setting's default, where that is a plain value."""
    return {
        f"PARLOUR_{name.upper()}": field.default if isinstance(field.default, int | str) else None
        for name, field in Settings.model_fields.items()
    }


def command_breaks(released, now):
    for path, parameters in released.items():
        if path not in now:
            yield f"{path} is gone"
            continue
        for name, new in now[path].items():
            if new["required"] and not parameters.get(name, {}).get("required"):
                yield f"{path}: {name} is now required"
        for name, old in parameters.items():
            new = now[path].get(name)
            if new is None:
                yield f"{path}: {name} is gone"
            elif (new["values"], new["default"]) != (old["values"], old["default"]):
                yield f"{path}: {name} has changed"
            elif new["choices"] and not set(old["choices"] or [None]) <= set(new["choices"]):
                yield f"{path}: {name} has fewer choices"


class Documents:
    """Two OpenAPI documents. A request may come to take more, and an answer to say more."""

    def __init__(self, released, now):
        self.released, self.now = released, now

    def breaks(self):
        for name in (
            self.released["components"]["schemas"].keys() - self.now["components"]["schemas"]
        ):
            yield f"the schema {name} is gone"
        for path, operations in self.released["paths"].items():
            for method, old in operations.items():
                where = f"{method.upper()} {path}"
                if new := self.now["paths"].get(path, {}).get(method):
                    yield from self._operation(where, old, new)
                else:
                    yield f"{where} is gone"

    def _operation(self, where, old, new):
        if old.get("security") == [] and new.get("security") != []:
            yield f"{where} now needs a token"
        yield from self._schema(where, _parameters(old), _parameters(new), sent=True)
        yield from self._content(where, old.get("requestBody"), new.get("requestBody"), sent=True)
        for status, answer in old["responses"].items():
            if status in new["responses"]:
                yield from self._content(f"{where} {status}", answer, new["responses"][status])
            else:
                yield f"{where} no longer answers {status}"

    def _content(self, where, old, new, sent=False):
        before, after = (old or {}).get("content", {}), (new or {}).get("content", {})
        for kind in before.keys() - after.keys():
            yield f"{where}: {kind} is gone"
        for kind, content in after.items():
            if sent or kind in before:
                schema = before.get(kind, {}).get("schema", {"type": "object"})
                yield from self._schema(where, schema, content["schema"], sent)

    def _schema(self, where, old, new, sent):
        olds, news = _forms(self.released, old), _forms(self.now, new)
        if sent and old.get("default") != new.get("default"):
            yield f"{where} has another default"
        if not sent and news.keys() - olds.keys():
            yield f"{where} may be of a new type"
        for kind, form in olds.items():
            if kind in news:
                yield from self._form(where, form, news[kind], sent)
            else:
                yield f"{where} is no longer {kind}"

    def _form(self, where, old, new, sent):
        if "enum" in new and not set(old.get("enum", [None] if sent else [])) <= set(new["enum"]):
            yield f"{where} has fewer values"
        fields, needed = new.get("properties", {}), set(new.get("required", ()))
        if sent:
            for name in needed.difference(old.get("required", ())):
                yield f"{where}: {name} is now required"
            tighter = [new[b] > old.get(b, float("-inf")) for b in LOWER_BOUNDS if b in new]
            tighter += [new[b] < old.get(b, float("inf")) for b in UPPER_BOUNDS if b in new]
            if any(tighter):
                yield f"{where} has tighter bounds"
        else:
            for name in set(old.get("required", ())).intersection(fields) - needed:
                yield f"{where}: {name} may be left out"
        for name, field in old.get("properties", {}).items():
            if name in fields:
                yield from self._schema(f"{where}: {name}", field, fields[name], sent)
            else:
                yield f"{where}: {name} is gone"
        for part in ("items", "additionalProperties"):
            if isinstance(old.get(part), dict):
                yield from self._schema(where, old[part], new.get(part, {}), sent)


def _parameters(operation):
    """The path's and the query's, as if they were the fields of one object."""
    parameters = operation.get("parameters", [])
    return {
        "type": "object",
        "properties": {each["name"]: each["schema"] for each in parameters},
        "required": [each["name"] for each in parameters if each.get("required")],
    }


def _forms(document, schema):
    """The alternatives of a schema, by their type."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return _forms(document, document["components"]["schemas"][name])
    if "anyOf" not in schema:
        return {schema.get("type"): schema}
    forms = {}
    for option in schema["anyOf"]:
        for kind, form in _forms(document, option).items():
            values = forms.get(kind, {}).get("enum", []) + form.get("enum", [])
            forms[kind] = form | {"enum": values} if values else form
    return forms
