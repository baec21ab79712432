package nav

import (
	"reflect"
	"testing"

	"glint/assets"
	"glint/assets/assettest"
)

// twoDoors is a hall with doorways at y = 0 and y = 400, as an athlete knows it.
func twoDoors(t testing.TB, cache assets.Cache) *Mesh {
	world := hall([]brush{block(-24, -512, 0, 24, -40, 400), block(-24, 40, 0, 24, 360, 400), block(-24, 440, 0, 24, 512, 400), block(200, -400, 0, 300, -300, 40)})
	m, err := Athlete{Gravity: 800}.Load(cache, &assets.Level{Name: "doors"}, world, nil)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestAFieldLeadsTheShortWayUntilThatIsDoubted(t *testing.T) {
	m, from, goal := twoDoors(t, nil), vec{-300, 0, 0}, vec{300, 0, 0}
	var field Field
	if _, found := m.Distance(m.Locate(from, &careful), &field); found {
		t.Error("an empty field leads somewhere")
	}
	surveyor := NewSurveyor(m)
	surveyor.Survey(&field, goal, &careful)
	route := m.Follow(m.Locate(from, &careful), &field, &careful)
	if route.Count != 1 || route.Steps[0].To != goal || route.Length < 600 || route.Length > 900 {
		t.Errorf("the way through the door straight ahead is %+v", route)
	}
	for range 4 {
		m.Doubt(m.Locate(vec{}, &careful), &field)
	}
	surveyor.Survey(&field, goal, &careful)
	if route = m.Follow(m.Locate(from, &careful), &field, &careful); route.Steps[0].To[1] < 360 {
		t.Errorf("after four failures in that door the way is %+v", route)
	}
}

func TestASurveyInPartsLeavesTheFieldAloneUntilItEnds(t *testing.T) {
	m, old, goal := twoDoors(t, nil), vec{-300, 0, 0}, vec{250, -350, 40}
	var whole, inParts Field
	surveyor := NewSurveyor(m)
	surveyor.Survey(&whole, goal, &careful)
	surveyor.Survey(&inParts, old, &careful)
	parts := 0
	for surveyor.Begin(&inParts, goal, &careful); surveyor.Busy(); parts++ {
		if inParts.Goal() != old {
			t.Fatalf("after %d parts it leads to %v", parts, inParts.Goal())
		}
		surveyor.Work(3, &careful)
	}
	if regions, _ := m.Size(); parts < 5 || !reflect.DeepEqual(whole, inParts) {
		t.Errorf("%d regions took %d parts; the fields are equal: %v", regions, parts, reflect.DeepEqual(whole, inParts))
	}
}

func TestAnAthletesMeshIsCachedWithItsJumps(t *testing.T) {
	cache := assettest.Cache{}
	built := twoDoors(t, cache)
	read := blankMesh(built.world, nil, built.hull)
	body, err := built.encode()
	if err != nil || !read.decode(append(seal(nil, body), body...), nil) || !reflect.DeepEqual(read.links, built.links) {
		t.Errorf("its links do not survive a file: %v", err)
	}
	if route := twoDoors(t, cache).Find(vec{100, -350, 0}, vec{250, -350, 40}, &careful); len(cache) != 1 || route.Steps[1].Move != Hop {
		t.Errorf("the cache has %d files, and the way onto the block is %+v", len(cache), route)
	}
}

// FuzzCachedMesh damages a file behind its seal.
func FuzzCachedMesh(f *testing.F) {
	built := twoDoors(f, nil)
	body, err := built.encode()
	if err != nil {
		f.Fatal(err)
	}
	f.Add(body)
	f.Fuzz(func(t *testing.T, body []byte) {
		read := blankMesh(built.world, nil, built.hull)
		if !read.decode(append(seal(nil, body), body...), nil) {
			return
		}
		for _, r := range read.regions {
			for _, l := range read.links[r.Links.First:][:r.Links.Count] {
				if int(l.To) >= len(read.regions) {
					t.Errorf("a link leads to region %d of %d", l.To, len(read.regions))
				}
			}
		}
	})
}
