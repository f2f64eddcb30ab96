# Several gateways behind nginx, which takes over the site's port. Needs Compose 2.24 or later.
#
#   echo COMPOSE_FILE=docker-compose.yml:deploy/gateways/compose.yml >> .env
#   docker compose up -d --scale gateway=3

services:
  gateway:
    ports: !reset []
    environment:
      PARLOUR_TRUSTED_PROXIES: ${PARLOUR_TRUSTED_PROXIES:-1}

  proxy:
    image: ${PARLOUR_NGINX_IMAGE:-nginx:1.30.4-trixie}
    restart: unless-stopped
    user: nobody
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # nginx does not read resolv.conf, and the name server is not the same under Docker and Podman.
    entrypoint:
      - sh
      - -ec
      - |
        server=$$(grep -m 1 -oP '^nameserver\s+\K[0-9]+[.][0-9.]+' /etc/resolv.conf)
        echo "resolver $$server valid=2s ipv6=off;" > /tmp/resolver.conf
        exec nginx -e stderr -c /etc/parlour/nginx.conf
    # The image's own SIGQUIT waits for every stream to end, and takes no new visitor meanwhile.
    stop_signal: SIGTERM
    volumes:
      - ./deploy/gateways/nginx.conf:/etc/parlour/nginx.conf:ro,z
    ports:
      - "${PARLOUR_HOST:-127.0.0.1}:${PARLOUR_PORT:-8000}:8080"
    depends_on:
      - gateway
    healthcheck:
      # Not every nginx image has curl, but bash can speak HTTP.
      test:
        - CMD
        - bash
        - -c
        - exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /healthz HTTP/1.0\r\nHost:localhost\r\n\r\n' >&3 && grep -q '^HTTP/1.. 200' <&3
      interval: 15s
      timeout: 10s
      retries: 2
      start_period: 60s
