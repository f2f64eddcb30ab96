"""Generated requests, good and bad, for every route in the OpenAPI document."""

import re

import hypothesis
import pytest
import requests
import schemathesis
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from tests.support.local import LocalSite
from tests.support.processes import RedisServer

pytestmark = pytest.mark.slow

EXAMPLES = 12


@pytest.fixture(scope="module")
def fuzzed():
    with RedisServer() as server:
        site = LocalSite(server.url)
        yield site
        site.close()


def real_things(player):
    """Ids that exist, so that requests get past "not found" and into the routes."""
    group = player.post("/groups", name="Class", timezone="UTC")["id"]
    return {
        "/wordle/games/": player.post("/wordle/games", mode="practice")["id"],
        "/tictactoe/games/": player.post("/tictactoe/games", opponent="boris", first="me")["id"],
        "/wordle/challenges/": player.post("/wordle/challenges", word="otter")["id"],
        "/groups/": group,
        "/races/": player.post("/races")["id"],
    }


def probe(site, operation):
    player = site.player()
    ids = [found for start, found in real_things(player).items() if start in operation.path]
    first_parameter = re.search(r"{(\w+)}", operation.path)
    modes = schemathesis.GenerationMode

    @hypothesis.seed(2027)
    @hypothesis.settings(
        max_examples=EXAMPLES,
        deadline=None,
        database=None,
        suppress_health_check=list(hypothesis.HealthCheck),
        phases=[hypothesis.Phase.generate],
    )
    @hypothesis.given(
        case=operation.as_strategy(modes.POSITIVE) | operation.as_strategy(modes.NEGATIVE)
    )
    def answers_soundly(case):
        if ids and first_parameter:
            case.path_parameters[first_parameter[1]] = ids[0]
        case.call_and_validate(
            base_url=site.url,
            headers={"Authorization": f"Bearer {player.token}"},
            checks=[not_a_server_error, response_schema_conformance],
        )

    answers_soundly()


@pytest.mark.parametrize("method", ["get", "post", "put", "patch", "delete"])
def test_no_request_causes_a_server_error_or_an_undescribed_answer(fuzzed, method):
    schema = schemathesis.openapi.from_url(f"{fuzzed.url}/api/v1/openapi.json")
    operations = [result.ok() for result in schema.get_all_operations()]
    # An event stream has no end to wait for.
    chosen = [o for o in operations if o.method == method and not o.path.endswith("/events")]
    assert chosen
    for operation in chosen:
        probe(fuzzed, operation)


def test_the_reference_page_shows_every_route(fuzzed):
    paths = requests.get(f"{fuzzed.url}/api/v1/openapi.json").json()["paths"]
    page = requests.get(f"{fuzzed.url}/api/v1/docs").text
    for path, methods in paths.items():
        for method in methods:
            assert f"<b>{method.upper()}</b> {path.removeprefix('/api/v1')}<" in page
