"""Plays tic-tac-toe against Tipsy, taking any free cell: python bot.py [ADDRESS OF THE SITE]"""

import json
import random
import sys

import requests

SITE = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
API = f"{SITE}/api/v1"
session = requests.Session()


def post(path: str, **body: object) -> dict:
    response = session.post(API + path, json=body, timeout=10)
    if not response.ok:
        sys.exit(response.json()["detail"])
    return response.json()


session.headers["Authorization"] = f"Bearer {post('/players', name='My bot')['token']}"
path = f"/tictactoe/games/{post('/tictactoe/games', opponent='tipsy')['id']}"

with session.get(f"{API}{path}/events", stream=True, timeout=30) as events:
    for line in events.iter_lines(chunk_size=None):
        if not line.startswith(b"data:"):
            continue
        game = json.loads(line.removeprefix(b"data:"))
        if game["status"] != "playing":
            print({game["you"]: "I won.", None: "A draw."}.get(game["winner"], "I lost."))
            break
        if game["turn"] == game["you"]:
            free = set(range(game["rows"] * game["columns"])) - set(game["moves"])
            post(f"{path}/moves", cell=random.choice(list(free)), version=game["version"])
