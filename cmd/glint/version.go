package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// The Makefile sets these, since Go stamps no commit in a linked work tree.
var version, commit string

// describeBuild is the line of --version. Without a commit from the Makefile it takes Go's stamp.
func describeBuild(version, commit string, build *debug.BuildInfo) string {
	stamp := map[string]string{}
	if build != nil {
		for _, setting := range build.Settings {
			stamp[setting.Key] = setting.Value
		}
	}
	if commit == "" {
		commit = fmt.Sprintf("%.12s", cmp.Or(stamp["vcs.revision"], "unknown"))
		if stamp["vcs.modified"] == "true" {
			commit += "-dirty"
		}
	}
	return fmt.Sprintf("glint %s (commit %s, %s/%s)", cmp.Or(version, "dev"), commit, runtime.GOOS, runtime.GOARCH)
}
