package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFailureIsShownInABoxOnlyIfThatIsAskedFor(t *testing.T) {
	programs := t.TempDir()
	if err := os.WriteFile(filepath.Join(programs, "xmessage"), []byte("#!/bin/sh\necho \"$@\" >> \"$0.txt\"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", programs)
	glint("compile", "first.map").want(t, 1, "first.map")
	glint("compile", "--alert", "second.map").want(t, 1, "second.map")
	if shown, _ := os.ReadFile(filepath.Join(programs, "xmessage.txt")); strings.Count(string(shown), "Glint has stopped") != 1 || !strings.Contains(string(shown), "second.map") {
		t.Errorf("the box shows %q", shown)
	}
}
