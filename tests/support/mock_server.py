"""Another site, on the loopback address: it notes each call, and answers as the test says."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Call(NamedTuple):
    path: str
    headers: dict
    body: bytes


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.calls.append(Call(self.path, dict(self.headers), body))
        with suppress(ConnectionError):
            self.server.act(self)

    def do_POST(self):
        self.do_GET()

    def log_message(self, *_):
        pass


class MockServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.calls = []
        self.answer()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def answer(self, body=b"", status=200, headers=(), before=lambda: None):
        content = body if isinstance(body, bytes) else json.dumps(body).encode()

        def act(handler):
            before()
            handler.send_response(status)
            for name, value in dict(headers).items():
                handler.send_header(name, value)
            handler.end_headers()
            handler.wfile.write(content)

        self.act = act
