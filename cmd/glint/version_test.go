package main

import (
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
