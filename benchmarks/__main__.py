"""Runs every benchmark, or those that are named: `python -m benchmarks [NAME …]`."""

import pkgutil
import subprocess
import sys

import benchmarks


def names() -> list[str]:
    modules = pkgutil.iter_modules(benchmarks.__path__)
    return [module.name for module in modules if not module.ispkg and module.name != "__main__"]


def main() -> None:
    failed = []
    for name in sys.argv[1:] or names():
        print(f"\n== {name}", flush=True)
        # Each has a process of its own, so that none measures what another left behind.
        if subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=False).returncode:
            failed.append(name)
    if failed:
        sys.exit(f"These could not finish: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
