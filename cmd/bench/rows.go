package main

import (
	"regexp"
	"runtime"
	"strconv"
	"strings"
)

// row is one benchmark's figures, or the reason why it has none.
type row struct {
	folder, name string
	figures      []figure
	failed       bool
	note         string
}

type figure struct {
	value float64
	unit  string
}

var (
	resultLine  = regexp.MustCompile(`^(Benchmark\S*)\s+\d+\s(.*)`)
	verdictLine = regexp.MustCompile(`^\s*--- (SKIP|FAIL): (Benchmark\S*)`)
	logLine     = regexp.MustCompile(`^\s+\S+\.go:\d+: (.*)`)
)

// parseRows reads what a test binary prints under -test.v.
func parseRows(output string) (rows []row) {
	var logged string
	for line := range strings.Lines(output) {
		if found := resultLine.FindStringSubmatch(line); found != nil {
			rows, logged = append(rows, row{name: shortName(found[1]), figures: parseFigures(found[2])}), ""
		} else if found := logLine.FindStringSubmatch(line); found != nil {
			logged = found[1]
		} else if found := verdictLine.FindStringSubmatch(line); found != nil && (logged != "" || found[1] == "SKIP") {
			// A failure without a message is only that of a part, passed on.
			rows, logged = append(rows, row{name: shortName(found[2]), failed: found[1] == "FAIL", note: logged}), ""
		}
	}
	return rows
}

func parseFigures(text string) (figures []figure) {
	for words := strings.Fields(text); len(words) >= 2; words = words[2:] {
		if value, err := strconv.ParseFloat(words[0], 64); err == nil {
			figures = append(figures, figure{value, words[1]})
		}
	}
	return figures
}

func shortName(benchmark string) string {
	return strings.TrimSuffix(strings.TrimPrefix(benchmark, "Benchmark"), "-"+strconv.Itoa(runtime.GOMAXPROCS(0)))
}
