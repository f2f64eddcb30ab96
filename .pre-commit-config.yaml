# `.venv/bin/pre-commit install` runs these before each commit, with the project's own pinned tools.
repos:
  - repo: local
    hooks:
      - id: ruff-check
        name: ruff check
        entry: .venv/bin/ruff check --fix
        language: system
        types: [python]
      - id: ruff-format
        name: ruff format
        entry: .venv/bin/ruff format
        language: system
        types: [python]
      - id: mypy
        name: mypy
        entry: .venv/bin/mypy
        language: system
        types: [python]
        pass_filenames: false
      - id: import-linter
        name: import-linter
        entry: .venv/bin/lint-imports
        language: system
        types: [python]
        pass_filenames: false
      - id: deno-fmt
        name: deno fmt
        entry: .venv/bin/deno fmt
        language: system
        types_or: [javascript, css]
      - id: deno-lint
        name: deno lint
        entry: .venv/bin/deno lint
        language: system
        types: [javascript]
