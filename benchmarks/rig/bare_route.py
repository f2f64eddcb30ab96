"""The least that a game server could do for a move: one read, and one compare-and-set.

It runs on the gateway's own gunicorn settings and Redis client.
"""

from gevent import monkey

monkey.patch_all()

from typing import Any  # noqa: E402

from flask import Flask, request  # noqa: E402

from services.gateway.server import Server  # noqa: E402
from shared.core import settings  # noqa: E402
from shared.storage.connection import connect  # noqa: E402

COMPARE_AND_SET = """
if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[2])
return 1
"""


class BareServer(Server):
    def load_config(self) -> None:
        super().load_config()
        self.cfg.set("post_worker_init", lambda worker: None)

    def load(self) -> Any:
        app = Flask(__name__)
        redis = connect(self.settings.redis_address)
        compare_and_set = redis.register_script(COMPARE_AND_SET)

        @app.post("/api/v1/wordle/games/<game_id>/guesses")
        def guess(game_id: str) -> dict[str, object]:
            old = redis.get(f"bare:{game_id}") or ""
            new = old + request.get_json()["word"]
            return {"saved": compare_and_set([f"bare:{game_id}"], [old, new]), "state": new}

        return app


if __name__ == "__main__":
    BareServer(settings.load()).run()
