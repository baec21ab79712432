//go:build unix

package main

import (
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestTheTableHasARowForAllThatHappens(t *testing.T) {
	const sample = "cmd/bench/testdata/sample"
	for name, c := range map[string]struct {
		options
		rows  []string
		fault string
	}{
		"figures and failures": {
			options{pattern: "Crash|Parts|Misspelt", limit: time.Minute, floor: "testdata/floor"},
			[]string{
				"|ray floor, before|210 cpu-ms/frame",
				"cmd/bench/testdata/broken|FAILED|it does not compile",
				sample + "|Crash|FAILED|exit status 3",
				sample + "|Parts/timed|1.23 ms|8191 entities, 0.0457 share",
				sample + "|Parts/untimed|7 rounds",
				sample + "|Parts/absent|skipped|no corpus",
				sample + "|Parts/wrong|FAILED|no such map",
				"|ray floor, after|210 cpu-ms/frame",
			},
			"3 of 8 rows have failed",
		},
		"one part, and no floor": {
			options{pattern: "Parts/untimed", limit: time.Minute, floor: "nothing"},
			[]string{"|ray floor, before|skipped|there is no nothing", sample + "|Parts/untimed|7 rounds", "|ray floor, after|skipped|there is no nothing"},
			"",
		},
		"too long": {
			options{pattern: "Endless", limit: time.Millisecond, floor: "testdata/floor"},
			[]string{"|ray floor, before|210 cpu-ms/frame", sample + "|Endless|FAILED|stopped after 1ms", "|ray floor, after|210 cpu-ms/frame"},
			"1 of 3 rows have failed",
		},
		"no match": {options{pattern: "Nothing"}, nil, `no benchmark in ./testdata/broken ./testdata/sample matches "Nothing"`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c.packages, c.benchtime = []string{"./testdata/broken", "./testdata/sample"}, "7x"
			var table, progress strings.Builder
			fault := ""
			if err := run(c.options, &table, &progress); err != nil {
				fault = err.Error()
			}
			_, body, _ := strings.Cut(strings.TrimSpace(table.String()), "\n")
			got := regexp.MustCompile("  +").ReplaceAllString(body, "|")
			if want := strings.Join(c.rows, "\n"); got != want || fault != c.fault {
				t.Errorf("the fault is %q, want %q; the rows are\n%s\nwant\n%s\n%s", fault, c.fault, got, want, &progress)
			}
		})
	}
}
