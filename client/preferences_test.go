package client

import (
	"strings"
	"testing"

	"glint/assets/assettest"
)

func TestTheSkinReachesTheServerAndLasts(t *testing.T) {
	p := start(t, assettest.BuiltIn(t), assettest.Corpus(t, "aqtion"))
	const sydney, ranger = "players/sydney/tris.md2:blonde", "models/players/ranger/tris.iqm"
	for _, c := range [][2]string{
		{"skin sydney/blonde; map yard", sydney}, {"gamemap yard; wait 8", sydney}, {"map yard", sydney},
		{"skin sydney/madeup", "players/sydney/tris.md2"}, {"skin nobody", ranger}, {`skin sydney/blonde; wait 4; skin ""`, ranger},
	} {
		p.do(c[0] + "; wait 8")
		level := p.session.level()
		if own := level.stream.Snapshots.Newest().Entity(1); level.game.ModelName(own.Model) != c[1] {
			t.Errorf("after %s the model is %q", c[0], level.game.ModelName(own.Model))
		}
	}
	if log := p.log.String(); strings.Count(log, "warning: skin: players/nobody has no") != 1 {
		t.Errorf("the log is:\n%s", log)
	}
}
