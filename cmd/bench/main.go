// Command bench runs the project's benchmarks and prints all that they report as one table.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"
	"time"
)

type options struct {
	packages  []string
	pattern   string
	benchtime string
	limit     time.Duration
	floor     string
}

func main() {
	var o options
	flag.StringVar(&o.pattern, "bench", ".", "run the benchmarks that match this `pattern`, as go test does")
	flag.StringVar(&o.benchtime, "benchtime", "500ms", "repeat each for this `time`, or Nx times")
	flag.DurationVar(&o.limit, "limit", 3*time.Minute, "stop a benchmark that takes longer, with all its parts")
	flag.StringVar(&o.floor, "floor", "", "the `program` that measures the ray floor, if it exists")
	flag.Parse()
	o.packages = flag.Args()
	if err := run(o, os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// run prints the table even if some benchmarks fail.
func run(o options, table, progress io.Writer) error {
	suites, err := findSuites(o.packages, o.pattern)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "glint-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	rows := []row{rayFloor("ray floor, before", o.floor)}
	for _, s := range suites {
		rows = append(rows, s.run(o, scratch, progress)...)
	}
	rows = append(rows, rayFloor("ray floor, after", o.floor))
	if err := writeTable(table, rows); err != nil {
		return err
	}
	failures := 0
	for _, r := range rows {
		if r.failed {
			failures++
		}
	}
	if failures > 0 {
		return fmt.Errorf("%d of %d rows have failed", failures, len(rows))
	}
	return nil
}
