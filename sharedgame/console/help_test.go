package console

import (
	"slices"
	"strings"
	"testing"
)

func documentedRig(t *testing.T) *rig {
	r := newRig(t)
	r.Register(Command{Name: "map", Usage: "NAME | off", Help: "Starts a map.", MinArgs: 1, MaxArgs: 1,
		Run:      func(*Call) error { return nil },
		Complete: func() []string { return []string{"terminal", "Test", "old base", "terminal"} }})
	r.Float("r_scale", 1, 0.5, 2, Spec{Help: "Render scale.", Archive: true})
	r.Choice("r_quality", "high", []string{"low", "high"}, Spec{Help: "Detail."})
	r.expect(`alias macro "map a"; set mine 1`)
	return r
}

func TestHelp(t *testing.T) {
	r := documentedRig(t)
	r.expect("help MAP", "map NAME | off", "  Starts a map.")
	r.expect("help r_scale", `r_scale is "1"`, "  Render scale.", "  Takes a number from 0.5 to 2.")
	r.expect("help macro; help x", `alias macro "map a"`, `! help: no command, cvar or alias is named "x"`)
	r.expect("cvarlist r_; cmdlist unb", `r_quality is "high"`, `r_scale is "1"`, "unbind KEY", "unbindall")
}

func TestManual(t *testing.T) {
	var manual strings.Builder
	if err := documentedRig(t).WriteManual(&manual); err != nil {
		t.Fatal(err)
	}
	const command = "| `map NAME \\| off` | Starts a map. |\n"
	const cvars = "|---|---|---|---|---|\n" +
		"| `r_quality` | `high` | one of low, high | no | Detail. |\n" +
		"| `r_scale` | `1` | a number from 0.5 to 2 | yes | Render scale. |\n"
	if got := manual.String(); !strings.Contains(got, command) || !strings.HasSuffix(got, cvars) {
		t.Errorf("got:\n%s", got)
	}
}

func TestComplete(t *testing.T) {
	r := documentedRig(t)
	for _, c := range []struct {
		line, want string
		candidates []string
	}{
		{"m", "m", []string{"macro", "map", "mine"}},
		{"unb", "unbind", []string{"unbind", "unbindall"}},
		{"R_Q", "r_quality ", []string{"r_quality"}},
		{"r_quality l", "r_quality low ", []string{"low"}},
		{"echo a;map t", "echo a;map Te", []string{"Test", "terminal"}},
		{"map o", `map "old base" `, []string{"old base"}},
		{"toggle r_s", "toggle r_scale ", []string{"r_scale"}},
		{"map ", "map ", []string{"Test", "old base", "terminal"}},
		{"map a t", "map a t", nil},
		{`echo "a; ma`, `echo "a; ma`, nil},
		{"zz", "zz", nil},
	} {
		if got, candidates := r.Complete(c.line); got != c.want || !slices.Equal(candidates, c.candidates) {
			t.Errorf("%q: got %q, %q; want %q, %q", c.line, got, candidates, c.want, c.candidates)
		}
	}
}
