# One image for every service; the command says which part a container plays.
ARG PYTHON_IMAGE=python:3.13.15-slim-trixie

# Dependencies have a stage of their own, so that a change to the code reuses it.
FROM ${PYTHON_IMAGE} AS dependencies
ENV PATH=/opt/parlour/bin:$PATH \
    PIP_NO_CACHE_DIR=1 \
    PIP_DISABLE_PIP_VERSION_CHECK=1 \
    PYTHONUNBUFFERED=1 \
    NUMBA_CACHE_DIR=/var/cache/parlour \
    PARLOUR_HOST=0.0.0.0
COPY deploy/requirements.txt /opt/requirements.txt
RUN python -m venv /opt/parlour \
 && pip install --quiet --only-binary :all: --no-deps -r /opt/requirements.txt \
 && useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin parlour \
 && install -d -o parlour -g parlour "$NUMBA_CACHE_DIR"

# The build tool and the source stay behind here.
FROM dependencies AS package
COPY deploy/requirements-dev.txt /opt/requirements-dev.txt
RUN pip install --quiet --constraint /opt/requirements-dev.txt hatchling
COPY . /source
RUN pip install --quiet --no-deps --no-build-isolation --no-warn-script-location --root /package /source

FROM dependencies
COPY --from=package /package/opt/parlour /opt/parlour
# The official image ships its library without bytecode, which only root can add.
RUN parlour --help >/dev/null
USER 10001:10001
# Compiled now, so that a new worker takes its first job within seconds.
RUN python -c "from services.ai_worker.search.engine import warm_up; warm_up()"
EXPOSE 8000
CMD ["parlour", "serve", "gateway"]
