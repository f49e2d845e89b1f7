# Puzzle Parlour for a school's server. compose.yaml adds PostgreSQL; see docs/running.md.
FROM python:3.13-slim

COPY . /source
RUN pip install --no-cache-dir --constraint /source/requirements.lock "/source[postgresql]" \
    && useradd --uid 1000 --user-group --create-home parlour \
    && install --directory --owner parlour --group parlour --mode 700 /data /cache

# /data holds the key, and the rooms unless PARLOUR_DATABASE_URL is set.
ENV XDG_DATA_HOME=/data PARLOUR_CACHE_DIR=/cache
VOLUME ["/data", "/cache"]
USER 1000
EXPOSE 8000

HEALTHCHECK --start-period=30s CMD ["python", "-c", "from http.client import HTTPConnection; c = HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
ENTRYPOINT ["parlour", "--no-browser", "--host", "0.0.0.0", "--port", "8000"]
