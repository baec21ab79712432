package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// suite is a package, as go list describes it, with the benchmarks that are chosen from it.
type suite struct {
	ImportPath, Dir           string
	TestGoFiles, XTestGoFiles []string

	benchmarks []string
}

var declaration = regexp.MustCompile(`(?m)^func (Benchmark\w*)\(\w* ?\*testing\.B\)`)

// findSuites reads the sources, which spares it the linking of packages that have nothing to run.
func findSuites(packages []string, pattern string) ([]suite, error) {
	outermost, _, _ := strings.Cut(pattern, "/")
	chosen, err := regexp.Compile(outermost)
	if err != nil {
		return nil, err
	}
	var listing, complaints bytes.Buffer
	list := exec.Command("go", append([]string{"list", "-json=ImportPath,Dir,TestGoFiles,XTestGoFiles"}, packages...)...)
	list.Stdout, list.Stderr = &listing, &complaints
	if err := list.Run(); err != nil {
		return nil, fmt.Errorf("go list: %w\n%s", err, &complaints)
	}
	var suites []suite
	for decoder := json.NewDecoder(&listing); decoder.More(); {
		var s suite
		if err := decoder.Decode(&s); err != nil {
			return nil, fmt.Errorf("go list: %w", err)
		}
		if err := s.choose(chosen); err != nil {
			return nil, err
		}
		if len(s.benchmarks) > 0 {
			suites = append(suites, s)
		}
	}
	if len(suites) == 0 {
		return nil, fmt.Errorf("no benchmark in %s matches %q", strings.Join(packages, " "), pattern)
	}
	return suites, nil
}

func (s *suite) choose(chosen *regexp.Regexp) error {
	for _, file := range slices.Concat(s.TestGoFiles, s.XTestGoFiles) {
		source, err := os.ReadFile(filepath.Join(s.Dir, file))
		if err != nil {
			return err
		}
		for _, found := range declaration.FindAllSubmatch(source, -1) {
			if chosen.Match(found[1]) {
				s.benchmarks = append(s.benchmarks, string(found[1]))
			}
		}
	}
	return nil
}

// run gives each benchmark a process of its own, so that none inherits the heap of another or ends with its crash.
func (s *suite) run(o options, scratch string, progress io.Writer) (rows []row) {
	_, folder, _ := strings.Cut(s.ImportPath, "/")
	binary := filepath.Join(scratch, "suite.test")
	if output, err := exec.Command("go", "test", "-c", "-vet=off", "-o", binary, s.ImportPath).CombinedOutput(); err != nil {
		fmt.Fprintf(progress, "%s", output)
		return []row{{folder: folder, failed: true, note: "it does not compile"}}
	}
	for _, name := range s.benchmarks {
		fmt.Fprintln(progress, folder, name)
		output, err := s.execute(binary, name, o)
		found := parseRows(output)
		if err != nil {
			fmt.Fprint(progress, output)
			if !slices.ContainsFunc(found, func(r row) bool { return r.failed }) {
				found = append(found, row{name: shortName(name), failed: true, note: err.Error()})
			}
		}
		for _, r := range found {
			r.folder = folder
			rows = append(rows, r)
		}
	}
	return rows
}

func (s *suite) execute(binary, benchmark string, o options) (output string, err error) {
	pattern := "^" + benchmark + "$"
	if _, parts, ok := strings.Cut(o.pattern, "/"); ok {
		pattern += "/" + parts
	}
	ctx, cancel := context.WithTimeout(context.Background(), o.limit)
	defer cancel()
	command := exec.CommandContext(ctx, binary, "-test.run=^$", "-test.v", "-test.bench="+pattern, "-test.benchtime="+o.benchtime)
	command.Dir, command.WaitDelay = s.Dir, time.Second
	printed, err := command.CombinedOutput()
	if err != nil && ctx.Err() != nil {
		err = fmt.Errorf("stopped after %v", o.limit)
	}
	return string(printed), err
}
