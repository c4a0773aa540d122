# The image holds the binary, the C libraries that it needs and the authorities' certificates, and nothing else.
ARG RUST=rust:1.95-bookworm

FROM ${RUST} AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked \
 && install -D --strip target/release/sternhalma /image/sternhalma \
 && install -d -m 700 -o 65532 -g 65532 /image/data \
 && cp --parents --dereference $(ldd /image/sternhalma | grep -o '/[^ ]*') /etc/ssl/certs/ca-certificates.crt /image

FROM scratch
COPY --from=build /image /
USER 65532:65532
WORKDIR /data
VOLUME /data
ENV STERNHALMA_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --start-period=2m CMD ["/sternhalma", "health"]
ENTRYPOINT ["/sternhalma"]
