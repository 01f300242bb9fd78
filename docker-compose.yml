# Settings go in a file called .env beside this one. Start from .env.example, and see docs/hosting.md.
name: postapoc

x-site: &site
  build: .
  init: true
  restart: unless-stopped
  volumes:
    - data:/data
  # POSTAPOC_BACKUP_DIR and POSTAPOC_NIGHTLY_BACKUP are left out: they are for SQLite, and this is PostgreSQL.
  environment:
    DATABASE_URL: postgres://postapoc:${POSTGRES_PASSWORD:-postapoc}@postgres/postapoc
    REDIS_URL: redis://redis:6379/0
    SITE_URL: ${SITE_URL:-http://127.0.0.1:8000}
    EMAIL_URL: ${EMAIL_URL:-}
    IMAP_URL: ${IMAP_URL:-}
    POSTAPOC_ALLOWED_HOSTS: ${POSTAPOC_ALLOWED_HOSTS:-}
    POSTAPOC_COMPILED_QUERIES: ${POSTAPOC_COMPILED_QUERIES:-}
    POSTAPOC_DEBUG: ${POSTAPOC_DEBUG:-}
    POSTAPOC_FROM_EMAIL: ${POSTAPOC_FROM_EMAIL:-}
    POSTAPOC_HSTS: ${POSTAPOC_HSTS:-}
    POSTAPOC_MAIL_DELAY: ${POSTAPOC_MAIL_DELAY:-}
    POSTAPOC_OPEN_SIGNUP: ${POSTAPOC_OPEN_SIGNUP:-}
    POSTAPOC_RATE_LIMITS: ${POSTAPOC_RATE_LIMITS:-}
    POSTAPOC_REPLY_ADDRESS: ${POSTAPOC_REPLY_ADDRESS:-}
    POSTAPOC_SECRET_KEY: ${POSTAPOC_SECRET_KEY:-}
    POSTAPOC_TRUSTED_PROXIES: ${POSTAPOC_TRUSTED_PROXIES:-}

x-tasks: &tasks
  <<: *site
  depends_on:
    web: {condition: service_healthy}
    redis: {condition: service_healthy}
  # The heartbeat is a task, so it is fresh only while beat, Redis and a worker all work.
  healthcheck:
    test: [CMD-SHELL, 'find "$$POSTAPOC_DATA_DIR/heartbeat" -mmin -2 | grep -q .']
    interval: 30s
    start_period: 1m

services:
  web:
    <<: *site
    command: [postapoc, serve, --web-only, --host, 0.0.0.0, --workers, "2"]
    ports:
      - 127.0.0.1:8000:8000
    depends_on:
      postgres: {condition: service_healthy}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 2m

  worker:
    <<: *tasks
    command: [postapoc, worker]

  beat:
    <<: *tasks
    command: [postapoc, beat]

  postgres:
    # Debian's release is named because its C library decides how text is sorted, and so how indexes are laid out.
    image: postgres:15-trixie
    restart: unless-stopped
    environment:
      POSTGRES_USER: postapoc
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-postapoc}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, postapoc]
      interval: 5s
      start_period: 1m

  # It holds nothing that the database doesn't, so it saves nothing.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  caddy:
    image: caddy:2
    profiles: [https]
    restart: unless-stopped
    working_dir: /etc/caddy
    # The site takes SITE_URL with a slash at the end, and Caddy doesn't.
    command: [sh, -c, 'SITE_URL=$$(echo "$$SITE_URL" | sed "s|[/[:space:]]*$$||") exec caddy run']
    environment:
      SITE_URL: ${SITE_URL:-http://127.0.0.1:8000}
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    depends_on:
      web: {condition: service_healthy}
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:2019/config/"]
      interval: 30s

volumes:
  data:
  postgres:
  caddy:
