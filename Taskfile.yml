# Shortcuts for Task (https://taskfile.dev). To run one without installing it:
#   go run github.com/go-task/task/v3/cmd/task@v3.54.0 NAME
version: "3"

tasks:
  run:
    desc: Host a shard. Flags go after --.
    cmds:
      - go run ./cmd/moonstone {{.CLI_ARGS}}

  build:
    desc: Build bin/moonstone.
    env:
      CGO_ENABLED: "0"
    cmds:
      - go build -o bin/ ./cmd/moonstone

  dist:
    desc: Build static archives for Linux, Windows and macOS in dist/. Targets such as windows/amd64 go after --.
    cmds:
      - go run ./internal/dist {{.CLI_ARGS}}

  test:
    desc: Run the tests.
    cmds:
      - go test ./... {{.CLI_ARGS}}

  crash:
    desc: Kill a real shard 200 times while bots move gold, and check the totals.
    cmds:
      - go test ./tests -run Killed -crash-rounds 200 -timeout 1h

  lint:
    desc: Check formatting, and run go vet and golangci-lint.
    cmds:
      - bash .ci/lint

  compat:
    desc: Check that the latest release's Go API and shard folder still work.
    cmds:
      - bash .ci/compat

  bench:
    desc: Run the Go benchmarks, then the whole-world scenarios, whose flags go after --.
    cmds:
      - go test -p 1 -run '^$' -bench . ./...
      - go run ./cmd/moonstone bench --scenario all {{.CLI_ARGS}}

  fuzz:
    desc: Run every fuzz target for FUZZTIME (10s).
    cmds:
      - |
        for package in $(go list ./...); do
          for target in $(go test -list '^Fuzz' "$package" | grep '^Fuzz'); do
            go test -run '^$' -fuzz "^$target\$" -fuzztime {{.FUZZTIME | default "10s"}} -fuzzminimizetime 1x "$package" || exit 1
          done
        done
