package alsatest

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// PipeBytes is how much the device of PlugIn holds.
const PipeBytes = 4096

// PlugIn makes the device a pipe, which takes sound only as the test reads it.
func PlugIn(t testing.TB) *os.File {
	t.Helper()
	const setPipeSize = 1031
	name := filepath.Join(t.TempDir(), "device")
	if err := syscall.Mkfifo(name, 0o600); err != nil {
		t.Fatal(err)
	}
	pipe, err := os.OpenFile(name, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { pipe.Close() })
	if _, _, errno := syscall.Syscall(syscall.SYS_FCNTL, pipe.Fd(), setPipeSize, PipeBytes); errno != 0 {
		t.Fatal(errno)
	}
	configure(t, fmt.Sprintf("pcm.!default { type file; slave.pcm { type null }; file %q; format raw }", name))
	return pipe
}
