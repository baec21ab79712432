//go:build unix

package collide_test

import (
	"hash/fnv"
	"testing"

	"glint/assets/assettest"
	"glint/assets/cputime"
	"glint/sharedgame/collide"
)

// BenchmarkTrace loops over the oracle's rows. x-q2pro is our time as a share of Q2PRO's,
// each measured against FNV-1a over the map's file on its own machine.
func BenchmarkTrace(b *testing.B) {
	for _, o := range oracleMaps {
		b.Run(o.name, func(b *testing.B) {
			m, rows, file := collide.New(assettest.CorpusMap(b, o.path())), o.rows(b), assettest.ReadCorpus(b, o.path())
			b.ReportAllocs()
			began := float64(cputime.Used())
			for b.Loop() {
				for i := range rows {
					row := &rows[i]
					m.Trace(row.start, row.end, row.box, row.mask)
				}
			}
			traced := float64(cputime.Used())
			hash, hashed := fnv.New64a(), 0
			for ; hashed < 1<<27; hashed += len(file) {
				hash.Write(file)
			}
			perByte := (float64(cputime.Used()) - traced) / float64(hashed)
			perTrace := (traced - began) / float64(b.N*len(rows))
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(perTrace, "ns/trace")
			b.ReportMetric(perTrace/perByte/o.ratio, "x-q2pro")
		})
	}
}

func BenchmarkNew(b *testing.B) {
	source := assettest.CorpusMap(b, "aqtion/maps/terminal.bsp")
	b.ReportAllocs()
	began := float64(cputime.Used())
	for b.Loop() {
		collide.New(source)
	}
	b.ReportMetric((float64(cputime.Used())-began)/float64(b.N), "ns/op")
}
