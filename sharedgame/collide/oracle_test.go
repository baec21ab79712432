package collide_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

type vec = mgl32.Vec3

// oracleMap is a map with Q2PRO's answers, and Q2PRO's time for a trace in bytes of FNV-1a.
type oracleMap struct {
	folder, name string
	ratio        float64
}

var oracleMaps = []oracleMap{
	{"aqtion", "city", 460}, {"aqtion", "storm", 550}, {"aqtion", "terminal", 540},
	{"aqtion", "newrok", 670}, {"aqtion", "wizs", 440},
	{"ericw-tools", "q2_liquids", 160}, {"ericw-tools", "q2_areaportals_qbsp", 110},
}

func (o oracleMap) path() string { return o.folder + "/maps/" + o.name + ".bsp" }

type oracleRow struct {
	start, end    vec
	box           sharedgame.Box
	mask          bsp.Contents
	want          collide.Hit
	startContents bsp.Contents
}

func (o oracleMap) rows(t testing.TB) []oracleRow {
	t.Helper()
	_, table, _ := strings.Cut(string(assettest.ReadCorpus(t, "../oracle/traces/"+o.name+".tsv")), "\n")
	var rows []oracleRow
	for line := range strings.Lines(table) {
		var n []float64
		for field := range strings.FieldsSeq(line) {
			number, err := strconv.ParseFloat(field, 64)
			if err != nil {
				t.Fatal(err)
			}
			n = append(n, number)
		}
		vector := func(i int) vec { return vec{float32(n[i]), float32(n[i+1]), float32(n[i+2])} }
		contents := func(i int) bsp.Contents { return bsp.Contents(int64(n[i])) }
		rows = append(rows, oracleRow{
			start: vector(0), end: vector(3), box: sharedgame.Box{Mins: vector(6), Maxs: vector(9)}, mask: contents(12),
			want: collide.Hit{
				Fraction: float32(n[13]), Normal: vector(14), StartSolid: n[17] != 0, AllSolid: n[18] != 0, Contents: contents(19),
			},
			startContents: contents(20),
		})
	}
	if len(rows) < 300 {
		t.Fatalf("%s has only %d rows", o.name, len(rows))
	}
	return rows
}

func TestTracesAgreeWithQ2PRO(t *testing.T) {
	for _, o := range oracleMaps {
		t.Run(o.name, func(t *testing.T) {
			m := collide.New(assettest.CorpusMap(t, o.path()))
			for i, row := range o.rows(t) {
				got, want := m.Trace(row.start, row.end, row.box, row.mask), row.want
				same := got.StartSolid == want.StartSolid && got.AllSolid == want.AllSolid
				if way := row.end.Sub(row.start); !want.AllSolid {
					same = same && mgl32.Abs(got.Fraction-want.Fraction)*way.Len() <= 0.02 &&
						near(got.End, row.start.Add(way.Mul(want.Fraction)), 0.02) &&
						near(got.Normal, want.Normal, 1e-4) && got.Contents == want.Contents
				}
				if !same {
					t.Errorf("row %d: got %+v, want %+v", i+1, got, row)
				}
				if contents := m.Contents(row.start); contents != row.startContents {
					t.Errorf("row %d: starts in %#x, want %#x", i+1, contents, row.startContents)
				}
			}
		})
	}
}

func near(a, b vec, tolerance float32) bool { return a.Sub(b).Len() <= tolerance }
