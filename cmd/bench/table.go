package main

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"text/tabwriter"
)

func writeTable(w io.Writer, rows []row) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Package\tBenchmark\tTime an op\tFigures")
	for _, r := range rows {
		took, rest := r.cells()
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", r.folder, r.name, took, rest)
	}
	return table.Flush()
}

func (r *row) cells() (took, rest string) {
	if r.failed {
		return "FAILED", r.note
	}
	if len(r.figures) == 0 {
		return "skipped", r.note
	}
	var others []string
	for _, f := range r.figures {
		switch {
		case f.unit == "ns/op":
			took = duration(f.value)
		case f.unit != "B/op" || f.value != 0: // "0 allocs/op" says it all
			others = append(others, rounded(f.value)+" "+f.unit)
		}
	}
	return took, strings.Join(others, ", ")
}

func duration(nanoseconds float64) string {
	value, units := nanoseconds, []string{"ns", "µs", "ms", "s"}
	for value >= 999.5 && len(units) > 1 {
		value, units = value/1000, units[1:]
	}
	return rounded(value) + " " + units[0]
}

// rounded keeps three digits, or all of those before the point.
func rounded(value float64) string {
	if math.Abs(value) >= 100 {
		return strconv.FormatFloat(value, 'f', 0, 64)
	}
	return strconv.FormatFloat(value, 'g', 3, 64)
}
