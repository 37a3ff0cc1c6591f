import re

from arbitro.engine.reading.shapes import shape_of
from arbitro.engine.ruleset import find_ruleset, ruleset_ids
from arbitro.web.api.resources import OPERATIONS


def test_the_schema_is_public_and_whole(http):
    reply = http.get("/api/openapi.json")
    api = reply.json()
    assert (api["openapi"], api["security"]) == ("3.1.0", [{"token": []}])
    for kind, name in set(re.findall(r'"#/components/(\w+)/([^"]+)"', reply.text)):
        assert name in api["components"][kind]
        assert re.fullmatch(r"[\w.-]+", name, re.A)
    described = [operation for methods in api["paths"].values() for operation in methods.values()]
    assert len({operation["operationId"] for operation in described}) == len(OPERATIONS)
    assert all(operation["summary"] for operation in described)


def test_each_ruleset_has_its_own_commands_and_actions(http):
    schemas = http.get("/api/openapi.json").json()["components"]["schemas"]
    attacks = set()
    for name in ruleset_ids():
        tags = {shape_of(kind).tag for kind in find_ruleset(name).command_types}
        assert tags | {"add", "edit"} <= schemas[f"{name}.Command"]["discriminator"]["mapping"].keys()
        attacks.add(schemas[f"{name}.Action"]["discriminator"]["mapping"]["attack"])
    assert len(attacks) == len(ruleset_ids())


def test_the_schema_states_the_readers_own_limits(http):
    schemas = http.get("/api/openapi.json").json()["components"]["schemas"]
    assert schemas["Seen"]["properties"]["fingerprint"] == {"type": "string", "minLength": 1, "maxLength": 20_000}
    assert schemas["NewPost"]["properties"]["to"]["items"] == {"type": "integer", "minimum": -(10**9), "maximum": 10**9}
    assert "default" not in schemas["heridas.Creature"]["properties"]["hp"]


def test_the_page_is_public_and_its_links_lead_somewhere(http):
    paths = ["/api", *(f"/api?ruleset={name}" for name in ruleset_ids())]
    pages = {path: http.get(path).text for path in paths}
    assert all(f'id="{operation.function.__name__}"' in pages["/api"] for operation in OPERATIONS)
    assert "[[1d20+5]]" in pages["/api"]
    for path, html in pages.items():
        assert not re.search(r'(src|href)="(https?:)?//', html)
        for page, anchor in set(re.findall(r'href="([^"#]*)#([^"]+)"', html)):
            assert f'id="{anchor}"' in pages[page or path], (page, anchor)
