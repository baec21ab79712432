package console

import (
	"math"
	"testing"
)

func TestTypedCvarsRefuseBadValues(t *testing.T) {
	r := newRig(t)
	run := r.Bool("run", false, Spec{})
	skill := r.Int("skill", 1, 0, 3, Spec{})
	volume := r.Float("Volume", 0.7, 0, 1, Spec{})
	name := r.String("name", "Player", Spec{})
	api := r.Choice("api", "auto", []string{"auto", "query"}, Spec{})

	r.expect("run on; SKILL 2.000; set volume .1; name Two words; api QUERY")
	r.expect("run 2", `! run takes 0 or 1, not "2"`)
	r.expect("skill 4; skill 1.5", `! skill takes a whole number from 0 to 3, not "4"`, `! skill takes a whole number from 0 to 3, not "1.5"`)
	r.expect("set volume 0,5", `! set: Volume takes a number from 0 to 1, not "0,5" (the decimal mark is a point)`)
	r.expect("volume NaN", `! Volume takes a number from 0 to 1, not "NaN"`)
	r.expect("api best", `! api takes one of auto, query, not "best"`)
	for _, value := range []string{`a"b`, "a\nquit", "a\rquit", "a\x00", "caf\xe9"} {
		if r.Set("name", value) == nil || r.Set("new", value) == nil {
			t.Errorf("%q was taken", value)
		}
	}
	if !run.Get() || skill.Get() != 2 || volume.Get() != 0.1 || name.Get() != "Two words" || api.Get() != "query" {
		t.Errorf("got %v, %v, %v, %q, %q", run.Get(), skill.Get(), volume.Get(), name.Get(), api.Get())
	}
	r.expect("volume; new", `Volume is "0.1" (default "0.7")`, `! unknown command "new"`)

	run.Set(false)
	skill.Set(9)
	volume.Set(float32(math.NaN()))
	name.Set("a\nb")
	api.Set("best")
	r.expect("show $run $skill $volume $name $api", "[0][3][0.1][Two][words][query]")
}

func TestRegisteringAdoptsAnEarlierValue(t *testing.T) {
	r := newRig(t)
	r.expect("set fov 100; set skill hard")
	fov, skill := r.Float("fov", 90, 1, 179, Spec{}), r.Int("skill", 1, 0, 3, Spec{})
	if fov.Get() != 100 || skill.Get() != 1 {
		t.Errorf("fov %v, skill %v", fov.Get(), skill.Get())
	}
	r.expect("", `! skill takes a whole number from 0 to 3, not "hard"`)
	again := r.Float("FOV", 90, 1, 179, Spec{})
	r.expect("reset fov")
	if fov.Get() != 90 || again.Get() != 90 {
		t.Errorf("after reset: %v and %v", fov.Get(), again.Get())
	}
}

func TestCvarCommands(t *testing.T) {
	checkScripts(t, []scriptCase{
		{"set a b c; a; set a b u; a; sets a b u s; a", `a is "b c"|a is "b"|a is "b u s"`},
		{"setu a 1; a 2; reset a; show $a", "[1]"},
		{"set a 0; toggle a; show $a; toggle a; show $a", "[1]|[0]"},
		{"set a 2.0; toggle a 1 2 x; show $a; toggle a 1 2 x; show $a", "[x]|[1]"},
		{"set a 0.2; inc a 0.1; show $a; dec a; show $a", "[0.3]|[-0.7]"},
		{"set a x; inc a; toggle a", `! inc: a: "x" is not a number|! toggle: a is not a number; name the values to go through`},
		{"dec a", `! dec: no cvar is named "a"`},
		{`set "a b" 1`, `! set: "a b" cannot name a cvar`},
	})
	r := newRig(t)
	r.Float("volume", 0.65, 0, 0.7, Spec{})
	r.Choice("quality", "high", []string{"low", "high"}, Spec{})
	r.expect("inc volume 0.1; toggle quality; show $volume $quality", "[0.7][low]")
}
