"""The stack of docker-compose.yml on a real engine, under each Compose that can be had."""

import json
import os
import shutil
import subprocess
import time
import uuid
from pathlib import Path

import pytest
import requests

from services.cli.launcher import conda_forge
from services.cli.launcher.cache import cache_folder
from tests.support.processes import QUEUES, eventually, free_port

ROOT = Path(__file__).parents[2]
WORKERS = [["parlour", "serve", role] for role in QUEUES]
FETCHED = {"v2": "docker-compose>=2.24,<3", "newest": "docker-compose"}


def run(command, check=True, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert not check or done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
    return done


def docker(*arguments):
    return run(["docker", *arguments]).stdout.strip()


def logs(container, since="0"):
    found = run(["docker", "logs", "--since", since, container])
    return found.stdout + found.stderr


def wait_for(check, what):
    """Slow to ask and slow to give up, as each question to Docker is a process."""
    return eventually(lambda: check() or time.sleep(0.5), what, seconds=300)


class Project:
    """One stack, with an image, a port and a volume of its own."""

    def __init__(self, which, images, folder, files=(), **settings):
        self.name = f"parlour-test-{uuid.uuid4().hex[:8]}"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        # Takes the place of any .env in the checkout.
        env_file = folder / f"{self.name}.env"
        settings |= {**images, "PARLOUR_IMAGE": self.name, "PARLOUR_PORT": self.port}
        env_file.write_text("".join(f"{name}={value}\n" for name, value in settings.items()))
        self._command = compose_program(which)
        self._command += ["--project-name", self.name, "--env-file", str(env_file)]
        for file in ("docker-compose.yml", *files):
            self._command += ["--file", str(ROOT / file)]

    def __call__(self, *arguments, **options):
        ours = ("PARLOUR_", "COMPOSE_")
        environment = {key: text for key, text in os.environ.items() if not key.startswith(ours)}
        environment["COMPOSE_HTTP_TIMEOUT"] = "300"
        return run([*self._command, *arguments], env=environment, **options)

    def up(self, *options):
        self("up", "--detach", *options)
        # Sooner than the health checks, which run twice a minute.
        wait_for(lambda: requests.get(f"{self.url}/readyz", timeout=60).ok, "the gateway")
        for container in self.inspect():
            if container["Config"]["Cmd"] in WORKERS:
                since = container["Id"], container["State"]["StartedAt"]
                wait_for(lambda since=since: "taking work" in logs(*since), container["Name"])

    def close(self):
        print(self("logs", "--no-color", "--tail=30", check=False).stdout)
        self("down", "--volumes", "--remove-orphans", "--timeout=1")
        # The image's layers stay, for the next build.
        run(["docker", "tag", self.name, "parlour-test"], check=False)
        run(["docker", "rmi", self.name], check=False)

    def containers(self, service=None):
        labels = [f"--filter=label=com.docker.compose.project={self.name}"]
        if service:
            labels.append(f"--filter=label=com.docker.compose.service={service}")
        return docker("ps", "--all", "--quiet", *labels).split()

    def inspect(self, service=None):
        return json.loads(docker("inspect", *self.containers(service)))

    def health(self, service=None):
        return {found["State"].get("Health", {}).get("Status") for found in self.inspect(service)}


def compose_program(which):
    if which in FETCHED:
        prefix = cache_folder() / f"docker-compose-{which}"
        conda_forge.install(FETCHED[which], prefix)
        return [str(prefix / "bin/docker-compose")]
    if run(["docker", "compose", "version"], check=False).returncode == 0:
        return ["docker", "compose"]
    return ["docker-compose"] if shutil.which("docker-compose") else pytest.skip("none installed")
