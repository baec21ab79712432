package nav

import (
	"errors"
	"slices"
	"testing"

	"glint/assets"
	"glint/assets/bsp"
	"glint/sharedgame/collide"
)

var west, eastward = vec{-300, 0, 0}, vec{300, 0, 0}

func TestOpenGroundIsCrossedStraight(t *testing.T) {
	m := Build(hall(nil), nil, soldier)
	for _, goal := range []vec{{450, 3, 0}, {400, 410, 0}, {-100, -450, 0}, {-395, -295, 0}, {20, 333, 0}} {
		from := vec{-400, -300, 0}
		wantWay(t, m, from, goal, 1.02*goal.Sub(from).Len())
	}
}

func TestAWayLeadsOutOfAPocket(t *testing.T) {
	m := Build(hall([]brush{block(180, -200, 0, 196, 200, 400), block(196, -200, 0, 400, -184, 400), block(196, 184, 0, 400, 200, 400)}), nil, soldier)
	// Round three corners, each 16 off the walls: 229 + 48 + 252 + 271.
	wantWay(t, m, vec{260, 0, 0}, vec{}, 1.12*800)
}

func TestEachHullNeedsItsOwnRoom(t *testing.T) {
	for _, c := range []struct {
		hull          Hull
		width, height float32
		fits          bool
	}{
		{soldier, 32, 100, false}, {soldier, 37, 100, true}, {soldier, 48, 57, true}, {soldier, 200, 56, false},
		{tank, 64, 200, false}, {tank, 72, 89, true}, {tank, 200, 80, false},
		{flyer, 40, 60, true}, {flyer, 30, 200, false},
	} {
		for shift := float32(0); shift < 32; shift += 9 { // wherever the doorway lies on the grid
			m := Build(hall(wallWithGap(100+shift, 100+shift+c.width, c.height)), nil, c.hull)
			if c.fits {
				wantWay(t, m, west, eastward, 800)
			} else {
				wantNoWay(t, m, west, eastward)
			}
		}
	}
}

func TestStairsAndRampsAreClimbed(t *testing.T) {
	stairs := func(rise, run float32) (steps []brush) {
		for x, z := float32(100), float32(144); z > 0; x, z = x-run, z-rise {
			steps = append(steps, block(x, 200, 0, 200, 300, z))
		}
		return steps
	}
	ramp := func(run float32) []brush {
		b := block(200-run, 200, 0, 200, 300, 144)
		b.Cuts = []bsp.Plane{{Normal: vec{-144, 0, run}, Dist: -144 * (200 - run)}}
		return []brush{b}
	}
	for name, c := range map[string]struct {
		brushes []brush
		climbed bool
	}{
		"shallow stairs": {stairs(8, 24), true}, "steep stairs": {stairs(16, 10), true}, "high steps": {stairs(24, 48), false},
		"a ramp": {ramp(160), true}, "a slope": {ramp(100), false},
	} {
		t.Run(name, func(t *testing.T) {
			for _, hull := range []Hull{soldier, tank} {
				m := Build(hall(append(c.brushes, block(200, -512, 0, 512, 512, 144))), nil, hull)
				if c.climbed {
					wantWay(t, m, west, vec{300, 0, 144}, 1400)
				} else {
					wantNoWay(t, m, west, vec{300, 0, 144})
				}
			}
		})
	}
}

func TestADropIsTakenOneWayAndNotTooDeep(t *testing.T) {
	m := Build(hall([]brush{block(200, -512, 0, 512, 0, 100), block(200, 200, 0, 512, 512, 200)}), nil, soldier)
	if w := wantWay(t, m, vec{300, -300, 100}, vec{0, -300, 0}, 410); !slices.Contains(w.moves, Drop) {
		t.Errorf("its moves are %v", w.moves)
	}
	wantNoWay(t, m, vec{0, -300, 0}, vec{300, -300, 100})
	wantNoWay(t, m, vec{300, 400, 200}, west)
}

func TestLavaIsShunnedButLeft(t *testing.T) {
	pool := func(to float32) *Mesh {
		return Build(hall([]brush{
			block(-512, -512, 0, -100, 512, 16), block(100, -512, 0, 512, 512, 16), block(-100, to, 0, 100, 512, 16),
			filled(block(-100, -512, 0, 100, to, 12), bsp.ContentsLava),
		}), nil, soldier)
	}
	if w := wantWay(t, pool(400), vec{-300, 0, 16}, vec{300, 0, 16}, 1200); w.feet&bsp.ContentsLava != 0 {
		t.Error("it walked through the lava")
	}
	wantNoWay(t, pool(511), vec{-300, 0, 16}, vec{300, 0, 16})
	wantWay(t, pool(511), vec{}, vec{300, 0, 16}, 330)
}

func TestAnUnreachableGoalIsApproached(t *testing.T) {
	route := Build(hall(wallWithGap(0, 8, 8)), nil, soldier).Find(west, vec{300, 200, 0}, &careful)
	if end := route.Steps[route.Count-1].To; route.Reaches || end.Sub(vec{-48, 200, 0}).Len() > 16 {
		t.Errorf("want a way to the wall, got %v", route)
	}
}

func TestFlyersGoOverUnderAndThroughHatches(t *testing.T) {
	m := Build(hall([]brush{block(-150, -512, 0, -130, 512, 300), block(130, -512, 80, 150, 512, 400)}), nil, flyer)
	wantWay(t, m, vec{-300, 0, 20}, vec{300, 0, 250}, 1200)

	floor := []brush{block(-512, -512, 200, 300, 512, 216), block(300, -512, 200, 512, 400, 216), block(400, 400, 200, 512, 512, 216)}
	wantWay(t, Build(hall(floor), nil, flyer), vec{0, 0, 50}, vec{0, 0, 300}, 1450)
}

func TestWaterIsForSwimmersAlone(t *testing.T) {
	pool := func(dam float32) *collide.Map {
		return hall([]brush{filled(block(-512, -512, 0, 512, 512, 200), bsp.ContentsWater), block(-20, -512, 0, 20, 512, dam)})
	}
	wantWay(t, Build(pool(150), nil, swimmer), vec{-300, 0, 10}, vec{300, 0, 10}, 720)
	wantNoWay(t, Build(pool(190), nil, swimmer), vec{-300, 0, 10}, vec{300, 0, 10})
	dive := Build(pool(1), nil, flyer).Find(vec{-300, 0, 300}, vec{300, 0, 100}, &careful)
	for _, step := range dive.Steps[:dive.Count] {
		if step.To[2] <= 200 {
			t.Errorf("a flyer dives to %v", step.To)
		}
	}
}

func TestASearchAsksWhatIsThere(t *testing.T) {
	door := []Fixture{{Body: collide.Body{Entity: 5, Model: 1}}}
	for _, hull := range []Hull{soldier, flyer} {
		m := Build(hall(wallWithGap(-48, 48, 128), []brush{block(-4, -48, 0, 4, 48, 128)}), door, hull)
		for presence, want := range map[Presence]bool{0: true, Delays: true, Blocks | Bears: false, Harms: false} {
			if got := m.Find(west, eastward, &Traveller{Fixtures: presences{presence}}).Reaches; got != want {
				t.Errorf("%v, with a door that is %04b: a way is found: %v", hull, presence, got)
			}
		}
	}
	banks := []brush{block(-512, -512, 0, -100, 512, 300), block(100, -512, 0, 512, 512, 300)}
	m := Build(hall(banks, []brush{block(-100, 100, 290, 100, 160, 300)}), door, soldier)
	for presence, want := range map[Presence]bool{0: false, Blocks | Bears: true} {
		if got := m.Find(vec{-300, 0, 300}, vec{300, 0, 300}, &Traveller{Fixtures: presences{presence}}).Reaches; got != want {
			t.Errorf("with a bridge that is %04b: a way is found: %v", presence, got)
		}
	}
}

func TestALiftIsBoardedAndRiddenInItsMiddle(t *testing.T) {
	lift := []Fixture{{Body: collide.Body{Entity: 5, Model: 1, Origin: vec{0, 0, -192}}, Lift: 1}, {Body: collide.Body{Entity: 5, Model: 1}, Lift: -1}}
	m := Build(hall([]brush{block(200, -512, 0, 512, 512, 200)}, []brush{block(72, -64, 0, 200, 64, 200)}), lift, soldier)
	who := Traveller{Fixtures: presences{Blocks | Bears | Delays, Blocks | Bears | Delays}}
	for stop, ends := range [][2]vec{{west, {300, 0, 200}}, {{300, 0, 200}, west}} {
		route := m.Find(ends[0], ends[1], &who)
		special := slices.DeleteFunc(route.Steps[:route.Count], func(s Step) bool { return s.Move == Go })
		if !route.Reaches || len(special) != 2 || special[0].Move != Board || int(special[0].Stop) != stop ||
			special[1].Move != Ride || int(special[1].Stop) != 1-stop || special[1].To.Sub(vec{136, 0, 0}).Vec2().Len() > 12 {
			t.Errorf("from stop %d: %v", stop, special)
		}
	}
	if who.Fixtures = (presences{Blocks | Bears, 0}); m.Find(west, vec{300, 0, 200}, &who).Reaches {
		t.Error("a lift that cannot be called is ridden")
	}
}

func TestASearchAllocatesNothing(t *testing.T) {
	m := Build(hall(wallWithGap(100, 200, 100)), nil, soldier)
	if count := testing.AllocsPerRun(10, func() { m.Find(west, eastward, &careful) }); count != 0 {
		t.Errorf("%v allocations", count)
	}
}

type memoryCache struct {
	files  map[string][]byte
	writes int
	fault  error
}

func (c *memoryCache) Read(name string) []byte { return c.files[name] }

func (c *memoryCache) Write(name string, data []byte) error {
	c.files[name], c.writes = data, c.writes+1
	return c.fault
}

func TestTheCacheNeverChangesAMesh(t *testing.T) {
	world, level := hall(wallWithGap(100, 200, 100), []brush{block(-4, 100, 0, 4, 200, 100)}), &assets.Level{Name: "a"}
	cache, fixtures := &memoryCache{files: map[string][]byte{}}, []Fixture{{Body: collide.Body{Model: 1}}}
	load := func(what string, writes int) {
		t.Helper()
		cache.writes = 0
		got, err := Load(cache, level, world, fixtures, soldier)
		want := Build(world, fixtures, soldier)
		if !errors.Is(err, cache.fault) || !slices.Equal(got.regions, want.regions) || !slices.Equal(got.links, want.links) || cache.writes != writes || len(cache.files) != 1 {
			t.Errorf("%s: %d regions for %d, %d writes for %d, %d files, %v", what, len(got.regions), len(want.regions), cache.writes, writes, len(cache.files), err)
		}
	}
	load("at first", 1)
	load("again", 0)
	for what, damage := range map[string]func([]byte) []byte{
		"empty": func([]byte) []byte { return nil }, "cut": func(f []byte) []byte { return f[:len(f)/2] },
		"with a bit flipped": func(f []byte) []byte { f[100] ^= 1; return f },
	} {
		for name, file := range cache.files {
			cache.files[name] = damage(file)
		}
		load(what, 1)
	}
	fixtures[0].Body.Origin[1] = 8
	load("with a door moved", 1)
	level.Hash[0], cache.fault = 1, errors.New("the disk is full")
	load("with the map changed", 1)
}
