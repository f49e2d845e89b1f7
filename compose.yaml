# Puzzle Parlour and PostgreSQL for a school's server. See docs/running.md.
name: puzzle-parlour

services:
  parlour:
    build: .
    init: true
    restart: unless-stopped
    command: ["--proxy", "${PARLOUR_PROXY:-}"]
    ports: ["${PARLOUR_PORT:-8000}:8000"]
    environment:
      PARLOUR_DATABASE_URL: postgresql://parlour@database/parlour
      # Not in the URL, where some of its characters would need escaping.
      PGPASSWORD: &password ${PARLOUR_DATABASE_PASSWORD:?choose a password and put it in .env}
    volumes:
      - key:/data
      - cache:/cache
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlour
      POSTGRES_DB: parlour
      POSTGRES_PASSWORD: *password
      POSTGRES_INITDB_ARGS: --encoding=UTF8
    volumes:
      - rooms:/var/lib/postgresql/data
    healthcheck:
      # By TCP, which is closed while the database is being made.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=parlour"]
      interval: 5s
      start_period: 60s

volumes:
  key:
  cache:
  rooms:
