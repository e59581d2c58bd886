# Build from the top of the checkout: docker build -f deploy/Dockerfile -t speedtisch .
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/speedtisch && /opt/speedtisch/bin/pip install --no-cache-dir --prefer-binary /source

FROM python:3.11-slim
COPY --from=build /opt/speedtisch /opt/speedtisch
RUN useradd --uid 1000 --create-home speedtisch && install -d -o speedtisch -m 700 /data
USER speedtisch
ENV PATH=/opt/speedtisch/bin:$PATH SPEEDTISCH_DATA=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=8s --start-period=60s \
  CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["speedtisch"]
CMD ["serve", "--host", "0.0.0.0"]
