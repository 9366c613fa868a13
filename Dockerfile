# docs/operating.md says how to run the image.
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o /out/moonstone ./cmd/moonstone && /out/moonstone init /out/shard

FROM scratch
COPY --from=build /out/moonstone /usr/local/bin/moonstone
# A new named volume starts as a copy of this folder.
COPY --from=build --chown=65532:65532 /out/shard /shard
USER 65532:65532
WORKDIR /shard
VOLUME /shard
ENV PATH=/usr/local/bin MOONSTONE_DIR=/shard MOONSTONE_LISTEN=0.0.0.0:2593 MOONSTONE_WEB=0.0.0.0:8593
EXPOSE 2593 8593
ENTRYPOINT ["moonstone"]
