# Two web processes and two workers on PostgreSQL and Redis. Put nginx.conf in front of them.
# Copy example.env to .env, fill it in, and run: docker compose up --build --detach
name: speedtisch

x-site: &site
  build: { context: .., dockerfile: deploy/Dockerfile }
  init: true
  restart: unless-stopped
  env_file: .env
  environment:
    DATABASE_URL: postgres://speedtisch:${POSTGRES_PASSWORD:?set it in .env}@postgres/speedtisch
    REDIS_URL: redis://redis
  volumes: ["data:/data"] # the secret key, which all processes share
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  web1:
    <<: *site
    ports: ["127.0.0.1:8000:8000"]
  web2:
    <<: *site
    ports: ["127.0.0.1:8001:8000"]
  worker:
    <<: *site
    command: [worker]
    deploy: { replicas: 2 }
    healthcheck: { disable: true }
    depends_on:
      web1: { condition: service_healthy } # it has migrated
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: speedtisch
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=speedtisch]
      interval: 2s
      retries: 30
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""] # nothing in it needs keeping
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  data:
  postgres:
