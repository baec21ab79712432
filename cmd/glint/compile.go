package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"glint/assets/atomicfile"
	"glint/assets/mapc"
	"glint/assets/vfs"
)

// compile turns one source into a map. A leak is only a warning, with a point file beside the map.
func compile(ctx context.Context, line *commandLine, stderr io.Writer) error {
	input := line.operands[0]
	output := cmp.Or(line.output, withExtension(input, ".bsp"))
	source, err := vfs.ReadPath(input)
	if err != nil {
		return err
	}
	pointFile := withExtension(output, ".pts")
	if sameFile(input, output) || sameFile(input, pointFile) || output == pointFile {
		return fmt.Errorf("%s would replace its own source or point file; name another file with -o", output)
	}
	files, err := openFiles(append(gameFolderOf(input), line.data...)...)
	if err != nil {
		return err
	}
	defer files.Close()
	result, err := compileWithProgress(ctx, input, source, files, stderr)
	if err != nil {
		return err
	}
	if err := atomicfile.Write(output, result.BSP, 0o644); err != nil {
		return err
	}
	return reportWarnings(result, pointFile, stderr)
}

// reportWarnings also writes the point file of a leak, or removes that of one which has been mended.
func reportWarnings(result *mapc.Result, pointFile string, stderr io.Writer) error {
	for _, warning := range result.Warnings {
		fmt.Fprintln(stderr, "warning:", warning)
	}
	if result.Leak != nil {
		fmt.Fprintf(stderr, "To see the leak, load the point file %s in the editor.\n", pointFile)
		return atomicfile.Write(pointFile, result.Leak.PointFile(), 0o644)
	}
	if err := os.Remove(pointFile); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// compileWithProgress says every second how far the compile has come, and leaves it behind if ctx ends.
func compileWithProgress(ctx context.Context, name string, source []byte, content mapc.Content, stderr io.Writer) (*mapc.Result, error) {
	var status atomic.Pointer[string]
	status.Store(new("starting"))
	progress := func(stage string, done, total int) {
		if total > 1 {
			stage = fmt.Sprintf("%s %d%%", stage, 100*done/total)
		}
		status.Store(&stage)
	}
	var result *mapc.Result
	finished := make(chan error, 1)
	go func() {
		var err error
		result, err = mapc.Compile(name, source, content, mapc.Options{Progress: progress})
		finished <- err
	}()
	for seconds := time.Tick(time.Second); ; {
		select {
		case err := <-finished:
			return result, err
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case <-seconds:
			fmt.Fprintf(stderr, "%s: %s\n", name, *status.Load())
		}
	}
}

// gameFolderOf returns the folder above that of a source, if the source lies in one named maps.
func gameFolderOf(source string) []string {
	path, err := filepath.Abs(source)
	if dir := filepath.Dir(path); err == nil && strings.EqualFold(filepath.Base(dir), "maps") {
		return []string{filepath.Dir(dir)}
	}
	return nil
}

func withExtension(path, extension string) string {
	return strings.TrimSuffix(path, filepath.Ext(path)) + extension
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
