# From the repository's root: docker build --file deploy/Dockerfile --tag tracehound .
FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY workers workers
COPY rules rules
RUN python -m venv /opt/tracehound
RUN /opt/tracehound/bin/pip install --no-cache-dir --constraint constraints.txt ".[screenshots]"

FROM python:3.11-slim
RUN useradd --uid 10001 --home-dir /data --no-create-home tracehound && install -d -o tracehound -m 700 /data
COPY --from=build /opt/tracehound /opt/tracehound
ENV PATH=/opt/tracehound/bin:$PATH TRACEHOUND_DATA_DIR=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["tracehound"]
CMD ["serve", "--host", "0.0.0.0"]
