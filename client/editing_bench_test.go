package client

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"testing"

	"glint/assets/assettest"
	"glint/assets/base"
	"glint/assets/cputime"
	"glint/assets/mapc"
)

// BenchmarkEditingLoop is the wall time from saving intake's source to a finished picture of the new level.
// The picture is tiny and traced by compute, so that a software driver adds little.
func BenchmarkEditingLoop(b *testing.B) {
	source, err := os.ReadFile("../assets/base/maps/" + base.FirstMap + ".map")
	if err != nil || base.Files() == nil {
		b.Skipf("the built-in game is not baked: %v", err)
	}
	p := newPlayer(b, func(o *Options) { o.Size = image.Pt(16, 9) }, "../assets/base/baked")
	defer p.close()
	library := p.options.Library
	library.Compile = func(name string, source []byte) ([]byte, error) {
		result, err := mapc.Compile(name, source, library.Files(), mapc.Options{})
		if err != nil {
			return nil, err
		}
		return result.BSP, nil
	}
	assettest.Files{"maps/edited.map": source}.Write(b, p.folder)
	p.do("dev_watch 1; r_norefresh 0; ray_tracing_api compute; map edited; wait 2")
	began := cputime.Used()
	for edit := 0; b.Loop(); edit++ {
		p.save("maps/edited.map", bytes.Replace(source, []byte(`"message" "`), fmt.Appendf(nil, `"message" "%d`, edit), 1), "reloaded the map")
		p.do("wait 1")
	}
	b.ReportMetric(milliseconds(cputime.Used()-began)/float64(b.N), "cpu-ms")
}
