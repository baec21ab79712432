package console

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLimits(t *testing.T) {
	comment := "//" + strings.Repeat("x", 900<<10) + "\n"
	r := newRig(t)
	r.files["huge.cfg"] = strings.Repeat("\n", 1<<20+1)
	r.files["self.cfg"] = comment + "exec self; show never"
	r.files["long.cfg"] = comment
	r.files["often.cfg"] = strings.Repeat("exec long\n", 1000)
	r.expect("exec huge", "! exec: huge.cfg: it has 1048577 bytes, and may have 1 MiB")
	r.expect("exec self", "! self.cfg:2: exec: runaway loop: self.cfg stopped at a depth of 3")
	r.EndFrame()
	r.expect("exec often", "! often.cfg:8: exec: runaway loop: often.cfg stopped after 100000 commands in one frame")
	r.expect("show "+strings.Repeat("x", 16<<10), "! show "+strings.Repeat("x", 55)+": a command may have 16384 bytes")

	for i := range 4096 {
		r.Append(fmt.Sprintf("alias a%d x; set v%d x", i, i))
	}
	r.expect("alias a0 y; set v0 y")
	r.expect("alias more x; set more x", "! alias: there may be 4096 aliases", "! set: there may be 4096 cvars")
}

func TestAFileBesideIsFoundHoweverItIsSpelt(t *testing.T) {
	r, dir := newRig(t), filepath.Join(t.TempDir(), "Mes jeux é")
	outer, inner := filepath.Join(dir, "main.cfg"), filepath.Join(dir, "Binds", "Keys.CFG")
	if err := os.MkdirAll(filepath.Dir(inner), 0o750); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(inner, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	r.files[outer], r.files[inner] = `exec binds\keys; exec BINDS/keys.cfg`, "show a"
	r.expect("exec "+quote(outer), "[a]", "[a]")
}
