package download

import (
	"testing"

	"glint/assets/assettest"
)

// BenchmarkCatalog prepares a real map, and reports what a client without any of it is sent.
func BenchmarkCatalog(b *testing.B) {
	library := assettest.Files{}.Library(b, assettest.Corpus(b, "aqtion"))
	level := must(library.Level("terminal"))
	var c *Catalog
	stop := assettest.ReportCPU(b)
	for b.Loop() {
		c = must(NewCatalog(b.Context(), library, level, Names{Sky: level.Map.Entities[0].Get("sky")}, b.TempDir()))
		must(0, c.Close())
	}
	stop()
	var size int64
	for _, file := range must(parseManifest(c.manifest)).Files {
		size += file.Size
	}
	b.ReportMetric(float64(c.files()), "files")
	b.ReportMetric(float64(size)/1e6, "MB")
	b.ReportMetric(float64(c.offsets[c.files()])/1e6, "MB-sent")
}
