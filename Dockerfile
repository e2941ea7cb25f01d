# Any image with the Go version named in go.mod, or a newer one, will do.
ARG BUILDER=golang:1.26

FROM ${BUILDER} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=dev
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=${VERSION}" -o /image/ashen-ssh ./cmd/ashen-ssh
# A new volume takes this folder's mode, which lets any --user write to it.
RUN mkdir -m 1777 /image/data

FROM scratch
COPY --from=build /image/ /
ENV PATH=/ ASHEN_LISTEN=:2222 ASHEN_DATA=/data
USER 65532:65532
VOLUME /data
EXPOSE 2222
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["/ashen-ssh", "health"]
ENTRYPOINT ["/ashen-ssh"]
CMD ["serve"]
