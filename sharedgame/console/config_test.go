package console

import (
	"strings"
	"testing"
)

// newLenientRig has default bindings, and logs warnings with a question mark.
func newLenientRig(t *testing.T, defaults string) *rig {
	r := newRig(t)
	r.options.OnWarning = func(err error) { r.log.WriteString("? " + err.Error() + "\n") }
	r.options.IsPad = func(key string) bool { return strings.HasPrefix(key, "pad_") }
	r.Float("fov", 90, 1, 179, Spec{Archive: true})
	r.expect(defaults)
	r.KeepBindingsAsDefaults()
	return r
}

func TestASavedConfigGetsTheKeysOfALaterVersion(t *testing.T) {
	old := newLenientRig(t, "bind w forward; bind s back; bind x drop")
	old.expect("unbind x; bind s crouch; bind g mine")
	later := newLenientRig(t, "bind w forward; bind s back; bind x drop; bind g grenade; bind q wheel")
	later.expect(old.config()+"bindlist", `bind g "mine"`, `bind q "wheel"`, `bind s "crouch"`, `bind w "forward"`)
}

func TestMissingBindingsLeaveThePlayersChoices(t *testing.T) {
	r := newLenientRig(t, "bind w forward; bind g grenade; bind q wheel; bind z wheel; bind pad_a wheel")
	r.expect("unbindall; bind i forward; bind g mine; bindlist", `bind g "mine"`, `bind i "forward"`, `bind pad_a "wheel"`)
	r.AddMissingBindings()
	r.expect("bindlist", `bind g "mine"`, `bind i "forward"`, `bind pad_a "wheel"`, `bind q "wheel"`, `bind z "wheel"`)
}

func TestAConfigurationWarnsWhereAScriptFails(t *testing.T) {
	r := newLenientRig(t, "")
	r.Register(Command{Name: "map", MaxArgs: 1, Run: func(*Call) error { return errOpenQuote }})
	r.files["/q2/theirs.cfg"] = "bind a \"wave 1; show\"\nbind nokey x\nfov 500\nexec more\nmap x\nseta gl_mode 3\nset mine 1\nbind b zoom\nalias zoom \"fov $mine\""
	r.files["more.cfg"] = "gl_clear 1\nfov 100"
	r.expect("exec /q2/theirs; echo $fov",
		`? /q2/theirs.cfg:2: skipped: bind: no key is named "nokey"`,
		`? /q2/theirs.cfg:3: skipped: fov takes a number from 1 to 179, not "500"`,
		`? more.cfg:1: skipped: unknown command "gl_clear"`,
		`! /q2/theirs.cfg:5: map: unmatched quote`,
		`? /q2/theirs.cfg: unknown settings have no effect: gl_mode`,
		`? /q2/theirs.cfg: keys are bound to unknown commands: wave`,
		"100")
	r.expect("exec more", `! more.cfg:1: unknown command "gl_clear"`)
	r.files["autoexec.cfg"] = "gl_clear 1"
	r.expect("exec autoexec", `? autoexec.cfg:1: skipped: unknown command "gl_clear"`)
}
