FROM rust:1.93-bookworm AS build
WORKDIR /source
COPY . .
RUN ./dev package && mkdir /parlour /data && tar -xzf target/release/parlour-server.tar.gz -C /parlour

FROM debian:bookworm-slim
COPY --from=build /parlour /parlour
COPY --from=build --chown=10001:10001 /data /data
USER 10001:10001
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/parlour/parlour-server", "--lan", "--data", "/data"]
