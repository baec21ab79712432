package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"strings"
	"testing"
)

func TestTheVersionNamesTheCommit(t *testing.T) {
	stamped := func(modified string) *debug.BuildInfo {
		return &debug.BuildInfo{Settings: []debug.BuildSetting{
			{Key: "vcs.revision", Value: "0123456789abcdef0123456789abcdef01234567"}, {Key: "vcs.modified", Value: modified}}}
	}
	for want, got := range map[string]string{
		"glint 1.2 (commit fedcba, ":             describeBuild("1.2", "fedcba", stamped("false")),
		"glint dev (commit 0123456789ab, ":       describeBuild("", "", stamped("false")),
		"glint dev (commit 0123456789ab-dirty, ": describeBuild("", "", stamped("true")),
		"glint dev (commit unknown, ":            describeBuild("", "", nil),
	} {
		if !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q...", got, want)
		}
	}
}

func TestPackagesAreVersionedAsDebianWants(t *testing.T) {
	script, err := filepath.Abs("../../.ci/version")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	const commit = "git -c user.name=test -c user.email=test@localhost commit -qm change --allow-empty"
	for _, step := range [][2]string{
		{"true", `0\.0`},
		{"git init -q; " + commit, `0\.0\+1\.g[0-9a-f]{12}`},
		{"git tag nightly", `0\.0\+1\.g[0-9a-f]{12}`},
		{"git tag v1.2-rc_1", `1\.2~rc\.1`},
		{commit + "; git tag v1.2", `1\.2`},
		{commit + "; touch a; git add a", `1\.2\+1\.g[0-9a-f]{12}\+dirty`},
	} {
		shell := exec.Command("bash", "-ec", step[0]+`; "$0"`, script)
		shell.Dir = dir
		shell.Env = []string{"PATH=" + os.Getenv("PATH"), "GIT_CEILING_DIRECTORIES=" + filepath.Dir(dir)}
		if got, err := shell.CombinedOutput(); err != nil || !regexp.MustCompile("^"+step[1]+"\n$").Match(got) {
			t.Errorf("after %s: got %q, %v; want %s", step[0], got, err, step[1])
		}
	}
}
