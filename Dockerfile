FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1 MALLOC_ARENA_MAX=2 POSTAPOC_DATA_DIR=/data

COPY requirements/base.txt /src/requirements/
RUN pip install --no-deps -r /src/requirements/base.txt
COPY . /src
RUN pip install --no-deps /src && useradd --uid 1000 postapoc && install -d -m 700 -o postapoc /data

USER postapoc
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["postapoc", "serve", "--host", "0.0.0.0"]
