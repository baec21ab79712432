package console

import "testing"

// FuzzScript checks that any script ends its frame, and leaves a configuration that reads back.
func FuzzScript(f *testing.F) {
	f.Add("bind w \"+a; b\" // c\nseta x ${y}$qt z$qt /* d */ \\\n e")
	f.Add(`alias a "if $1 < 9 then a $@ else wait; exec self"; a 1`)
	f.Add("fov 1e2; toggle fov 1 2; dec fov .5; seta name $sc$$; help fov")
	f.Add("\xff\xfeb\x00i\x00n\x00d\x00 \x00w\x00 \x00\xe9\x00")
	f.Fuzz(func(t *testing.T, source string) {
		first, second := newRig(t), newRig(t)
		for _, r := range []*rig{first, second} {
			r.Float("fov", 90, 1, 179, Spec{Archive: true})
			r.String("name", "Player", Spec{Archive: true})
		}
		first.files["self.cfg"] = source
		first.Append(source)
		for _, down := range []bool{true, false, true} {
			first.Run()
			first.Key("w", down)
			first.EndFrame()
		}
		first.Complete(source)

		config := first.config()
		second.files["config.cfg"] = config
		second.expect("exec config")
		if again := second.config(); again != config {
			t.Errorf("wrote %q, which reads back as %q", config, again)
		}
	})
}
