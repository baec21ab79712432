// Glint is a shooter with a path tracer. See README.md, and glint --help.
package main

//go:generate go test -run TestTheReferenceIsCurrent . -update

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"glint/client"
)

// The window system wants the main thread.
func init() { runtime.LockOSThread() }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	stderr, exit := standardStreams()
	exit(run(ctx, os.Args[1:], os.Stdin, os.Stdout, stderr))
}

// run returns the exit status: 0 for success, 1 for a failure and 2 for a wrong command line.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	line, err := parseCommandLine(args)
	if err != nil {
		fmt.Fprintf(stderr, "glint: %v\nTry 'glint --help'.\n", err)
		return 2
	}
	switch {
	case line.help:
		fmt.Fprint(stdout, usage())
	case line.version:
		build, _ := debug.ReadBuildInfo()
		fmt.Fprintln(stdout, describeBuild(version, commit, build))
	case line.mode == inspectMode:
		err = inspect(line.operands, stdout)
	case line.mode == compileMode:
		err = compile(ctx, line, stderr)
	case line.mode == mapKitMode:
		err = writeMapKit(line.operands[0], stdout)
	default:
		err = play(ctx, line, stdin, stdout, stderr)
	}
	if err == nil {
		return 0
	}
	if !errors.Is(err, client.ErrCommandFailed) {
		fmt.Fprintf(stderr, "error: %v\n", err)
	}
	if line.alert {
		alert(ctx, err.Error())
	}
	return 1
}
