"""What every route uses: identity, problems, limits, streams, static files and metrics."""
