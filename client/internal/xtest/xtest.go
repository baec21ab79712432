// Package xtest gives a test its own X server, with a keyboard and mouse to work.
package xtest

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"glint/assets/assettest"
)

// patience bounds the steps that could otherwise hang, such as `search --sync`.
const patience = 2 * time.Minute

// Server is an Xvfb with a 1280x1024 screen and no window manager.
// A window there gets the keyboard through xdotool's windowfocus.
type Server struct {
	// Display is the value for DISPLAY.
	Display string
}

// Start runs a server until the test ends. Close windows before that: Xlib exits when it loses its server.
func Start(t testing.TB) *Server {
	t.Helper()
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			assettest.Skip(t, tool+" is not installed; .ci/setup installs it")
		}
	}
	// Without -noreset it restarts whenever its last client leaves, and refuses others meanwhile.
	xvfb := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x1024x24")
	var log strings.Builder
	xvfb.Stderr = &log
	stdout, err := xvfb.StdoutPipe()
	if err == nil {
		err = xvfb.Start()
	}
	if err != nil {
		t.Fatalf("starting Xvfb: %v", err)
	}
	// Only a polite signal lets it remove its socket. An error means that it has ended already.
	terminate := func() { _ = xvfb.Process.Signal(syscall.SIGTERM) }
	stop := func() {
		terminate()
		_ = xvfb.Wait()
	}

	watchdog := time.AfterFunc(patience, terminate)
	defer watchdog.Stop()
	number, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		stop()
		t.Fatalf("Xvfb named no display: %v\n%s", err, &log)
	}
	t.Cleanup(stop)
	return &Server{Display: ":" + strings.TrimSpace(number)}
}

// Manage runs a window manager that draws no frames, without which no window can be minimised.
func (s *Server) Manage(t testing.TB) {
	t.Helper()
	folder := t.TempDir()
	assettest.Files{"rc.xml": []byte(`<openbox_config xmlns="http://openbox.org/3.4/rc">
	<theme><animateIconify>no</animateIconify></theme>
	<applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>`)}.Write(t, folder)
	openbox := exec.CommandContext(t.Context(), "openbox", "--config-file", filepath.Join(folder, "rc.xml"), "--startup", "echo")
	openbox.Env = append(os.Environ(), "DISPLAY="+s.Display, "XDG_CACHE_HOME="+folder)
	started, err := openbox.StdoutPipe()
	if err == nil {
		err = openbox.Start()
	}
	if err == nil {
		t.Cleanup(func() { _ = openbox.Wait() }) // the test's end has killed it
		_, err = started.Read(make([]byte, 1))
	}
	if err != nil {
		t.Fatalf("starting openbox: %v", err)
	}
}

// Do runs xdotool on the server and returns its output, trimmed.
func (s *Server) Do(t testing.TB, args ...string) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	xdotool := exec.CommandContext(ctx, "xdotool", args...)
	// It reads the text to type in the locale's encoding.
	xdotool.Env = append(os.Environ(), "DISPLAY="+s.Display, "LC_ALL=C.UTF-8")
	var log strings.Builder
	xdotool.Stderr = &log
	out, err := xdotool.Output()
	if err != nil {
		t.Fatalf("xdotool %s: %v\n%s", strings.Join(args, " "), err, &log)
	}
	return strings.TrimSpace(string(out))
}

// SetLayout gives the keyboard a layout such as "fr". Xvfb depends on the package that has setxkbmap.
func (s *Server) SetLayout(t testing.TB, layout string) {
	t.Helper()
	if out, err := exec.Command("setxkbmap", "-display", s.Display, layout).CombinedOutput(); err != nil {
		t.Fatalf("setxkbmap %s: %v\n%s", layout, err, out)
	}
}
