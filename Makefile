# Each target first installs what it needs (.ci/setup), then runs in the environment of .ci/env.

export GLINT_CORPUS ?= ../shared/corpus
VERSION ?= $(shell .ci/version)
PREFIX ?= /usr/local
FUZZTIME ?= 30s
# What `make bench` runs, and for how long it repeats each.
BENCH ?= .
PACKAGES ?= ./...
BENCHTIME ?= 500ms
# For each package. A software driver compiles shaders and traces rays slowly.
TEST_TIMEOUT ?= 30m

GO := .ci/env go
STAMP = -X main.version=$(VERSION) -X main.commit=$(shell git describe --always --dirty --abbrev=12 --exclude '*' 2>/dev/null)
# Only these are built for the race detector, which is slow to compile for.
FREE_RUNNING = $(sort $(dir $(shell grep -rl --include='*_test.go' '^func Test.*FreeRunning' .)))

.PHONY: build server install uninstall dist bake run test lint bench generate fuzz endurance gpu-check

build: bake
	$(GO) build -ldflags '$(STAMP)' -o bin/glint ./cmd/glint

# Without GLFW and oto, so that it needs only libc.
server: bake
	$(GO) build -tags nodevices -ldflags '$(STAMP)' -o bin/glint-server ./cmd/glint

install: build server
	DESTDIR='$(DESTDIR)' PREFIX='$(PREFIX)' .ci/env .ci/install bin

uninstall:
	DESTDIR='$(DESTDIR)' PREFIX='$(PREFIX)' .ci/install --remove

dist: bake
	@.ci/setup dist
	.ci/env .ci/dist '$(VERSION)' '$(STAMP)'

bake:
	@.ci/setup build
	@$(MAKE) --no-print-directory -s -f assets/base/bake.mk GO='$(GO)'

run: build
	@.ci/setup run
	.ci/env .ci/play $(ARGS)

test: bake
	@.ci/setup test
	$(GO) test -timeout $(TEST_TIMEOUT) ./...
	$(GO) test -timeout $(TEST_TIMEOUT) -race -vet=off -run FreeRunning $(FREE_RUNNING)

lint:
	@.ci/setup lint
	.ci/env golangci-lint run ./...
	$(GO) vet -tags nodevices ./cmd/glint ./client

bench: bake
	@.ci/setup run
	$(GO) run ./cmd/bench -bench '$(value BENCH)' -benchtime $(BENCHTIME) -floor $(GLINT_CORPUS)/../rayfloor/run $(PACKAGES)

generate:
	@.ci/setup generate
	$(GO) generate ./...

fuzz:
	@.ci/setup build
	.ci/env .ci/fuzz $(FUZZTIME) ./...

# With a C heap for each thread, the process would take longer to reach its size the more cores there are.
endurance: export MALLOC_ARENA_MAX = 1
endurance: bake
	@.ci/setup test endurance
	$(GO) test -timeout $(TEST_TIMEOUT) -tags endurance -v -run Endurance ./client
	$(GO) test -timeout $(TEST_TIMEOUT) -tags endurance -v -run Endurance -race -short ./client

gpu-check:
	@.ci/setup gpu
	@.ci/env --gpu true
	$(MAKE) build
	.ci/env --gpu .ci/gpu-check
