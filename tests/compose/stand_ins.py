"""Base images for a machine that reaches Debian's and Python's packages but no image registry.

Each is tagged with a digest of what it is made from, so Docker keeps it until that changes.
"""

import hashlib
import subprocess
import sys
import tempfile
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
SCRIPT = Path(__file__).with_name("debian.sh")

WITH_WHEELS = """\
FROM {debian}
COPY . /wheels
ENV PIP_NO_INDEX=1 PIP_FIND_LINKS=/wheels
"""


def settings():
    """The settings that make Compose use the stand-ins, which are built if need be."""
    debian = _debian()
    return {
        "PARLOUR_PYTHON_IMAGE": _with_wheels(debian),
        "PARLOUR_REDIS_IMAGE": debian,
        "PARLOUR_NGINX_IMAGE": debian,
    }


def _tag(name, *ingredients):
    digest = hashlib.sha256("\n".join(ingredients).encode()).hexdigest()[:12]
    return f"parlour-stand-in:{name}-{digest}"


def _exists(image):
    return subprocess.run(["docker", "inspect", image], capture_output=True).returncode == 0


def _debian():
    image = _tag("debian", SCRIPT.read_text())
    if not _exists(image):
        subprocess.run([SCRIPT, image], check=True)
    return image


def _pins(file, python):
    """The pins that apply to that version of Python, which need not be the one running."""
    markers = {"python_full_version": python, "python_version": python.rpartition(".")[0]}
    for line in (ROOT / "deploy" / file).read_text().splitlines():
        if line[:1].isalnum():
            pin = Requirement(line)
            if pin.marker is None or pin.marker.evaluate(markers):
                yield f"{pin.name}{pin.specifier}"


def _with_wheels(debian):
    """Containers may not reach the package index either, so the host fetches their wheels."""
    ask = ["docker", "run", "--rm", "--network=none", debian, "python", "--version"]
    python = subprocess.check_output(ask, text=True).split()[1]
    needed = list(_pins("requirements.txt", python))
    development = list(_pins("requirements-dev.txt", python))
    builder = next(pin for pin in development if pin.startswith("hatchling=="))
    image = _tag("python", debian, builder, *needed)
    if _exists(image):
        return image
    with tempfile.TemporaryDirectory() as folder:
        constraints = Path(folder, "constraints.txt")
        constraints.write_text("\n".join(development))
        download = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", folder]
        download += ["--only-binary=:all:", "--python-version", python]
        subprocess.run([*download, "--no-deps", *needed], check=True)
        subprocess.run([*download, "--constraint", constraints, builder], check=True)
        Path(folder, "Dockerfile").write_text(WITH_WHEELS.format(debian=debian))
        subprocess.run(["docker", "build", "--quiet", "--tag", image, folder], check=True)
    return image
