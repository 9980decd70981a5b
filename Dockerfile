FROM rust:1.93-bookworm AS source
WORKDIR /source
COPY . .
RUN ./dev package

# `./dev image` puts the package that it has built in place of this stage.
FROM scratch AS package
COPY --from=source /source/target/release/package /

FROM scratch
COPY --from=package / /parlour
COPY --from=package --chown=10001:10001 /data /data
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/parlour/parlour-server", "--lan", "--data", "/data"]
