package monsters_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"glint/assets/assettest"
	"glint/assets/cputime"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/monsters"
	"glint/sharedgame"
)

// chase is monsters on a real map, after a player who moves from one start to another.
type chase struct {
	arena
	starts []vec
	pack   []*monsters.Monster
	random *rand.Rand
}

func newChase(t testing.TB, folder, level string, count int, classes ...string) *chase {
	c := &chase{arena: arena{gametest.Setup{Rules: game.Rules{Skill: 1, MaxEntities: sharedgame.MaxEntities}, Folders: []string{assettest.BuiltIn(t)}}.CorpusLevel(t, folder, level)}, random: rand.New(rand.NewPCG(1, 2))}
	c.toughen()
	for _, keys := range c.Level.Map.Entities {
		if at, err := keys.Vector("origin", vec{}); err == nil && keys.Get("classname") == "info_player_deathmatch" {
			c.starts = append(c.starts, at.Add(vec{0, 0, 8}))
		}
	}
	c.Run(0.1)
	places := slices.Clone(c.starts)
	room := sharedgame.Box{Mins: vec{-34, -34, -25}, Maxs: vec{34, 34, 80}}
	for tries := 0; len(c.pack) < count; tries++ {
		if tries > 1000*count {
			t.Fatalf("%s has room for only %d", level, len(c.pack))
		}
		start := places[c.random.IntN(len(places))]
		at := start.Add(vec{c.random.Float32() - 0.5, c.random.Float32() - 0.5, 0.05}.Mul(600))
		floor := c.Trace(at, at.Sub(vec{0, 0, 200}), room, sharedgame.MaskMonsterSolid, nil)
		if floor.StartSolid || floor.Normal[2] < 0.7 || floor.Entity != sharedgame.WorldEntity || c.Ray(start, at, sharedgame.MaskSolid, nil).Fraction < 1 {
			continue
		}
		at = floor.End
		actor, err := c.Spawn(assettest.Entity(classes[len(c.pack)%len(classes)], "origin", fmt.Sprint(at[0], at[1], at[2]), "health", "1000000"), nil)
		if err != nil {
			t.Fatal(err)
		}
		c.pack, places = append(c.pack, actor.(*monsters.Monster)), append(places, at)
	}
	return c
}

// round is five seconds, in ticks.
const round = 200

// tick plays one. In each round the player turns up elsewhere, and all are sent after it.
func (c *chase) tick() {
	if c.Tick%round == 0 {
		c.Stand(c.starts[c.random.IntN(len(c.starts))], 0)
		for _, m := range c.pack {
			m.AttackEnemy(c.World, &c.Player.Entity)
		}
	}
	c.Player.Health, c.Player.AirUntil = plenty, c.Time()+sharedgame.Second
	c.Ticks(1)
	c.Effects = c.Effects[:0]
}

var everyArm = []string{"monster_soldier", "monster_soldier_light", "monster_berserk", "monster_flyer", "monster_tank"}

func TestAPursuitAllocatesNothing(t *testing.T) {
	c := newChase(t, "aqtion", "terminal", 30, everyArm...)
	play := func() {
		for range 200 {
			c.tick()
		}
	}
	for range 4 { // until its buffers have grown
		play()
	}
	// Many runs, since the runtime fills its caches of type assertions at random times.
	if count := testing.AllocsPerRun(30, play); count > 0 {
		t.Errorf("%v allocations in five seconds", count)
	}
}

func BenchmarkPursuit(b *testing.B) {
	for _, level := range []string{"city", "newrok", "storm", "terminal", "wizs"} {
		b.Run(level, func(b *testing.B) { benchmarkPursuit(b, level, 200) })
	}
}

// BenchmarkHorde shows how a pursuit grows with its monsters.
func BenchmarkHorde(b *testing.B) {
	for _, count := range []int{100, 1000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) { benchmarkPursuit(b, "city", count) })
	}
}

// benchmarkPursuit repeats whole rounds, since the dearest tick is that in which the player turns up elsewhere.
func benchmarkPursuit(b *testing.B, level string, count int) {
	c := newChase(b, "aqtion", level, count, everyArm...)
	for range 2 * round {
		c.tick()
	}
	var going, ticks int
	var total, worst time.Duration
	for b.Loop() {
		for range 4 * round {
			began := cputime.Used()
			c.tick()
			took := cputime.Used() - began
			ticks, total, worst = ticks+1, total+took, max(worst, took)
			for _, m := range c.pack {
				if m.Going {
					going++
				}
			}
		}
	}
	b.ReportMetric(float64(total)/float64(ticks), "ns/op")
	b.ReportMetric(float64(going)/float64(ticks), "moving")
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

// BenchmarkNavigation builds the meshes for every class at once, which is more than any map asks for, on each map of the corpus.
func BenchmarkNavigation(b *testing.B) {
	files, err := filepath.Glob(filepath.Join(assettest.Corpus(b, "."), "*", "maps", "*.*"))
	if err != nil {
		b.Fatal(err)
	}
	for _, file := range files {
		name, extension, _ := strings.Cut(filepath.Base(file), ".")
		if extension != "bsp" && (extension != "map" || slices.Contains(files, strings.TrimSuffix(file, "map")+"bsp")) {
			continue
		}
		b.Run(name, func(b *testing.B) {
			g := gametest.Setup{}.CorpusLevel(b, filepath.Base(filepath.Dir(filepath.Dir(file))), filepath.Base(file))
			defer assettest.ReportCPU(b)()
			for b.Loop() {
				g.Rebuild()
				for _, class := range game.Classes() {
					if m, ok := class.New().(*monsters.Monster); ok {
						m.Classname = class.Names[0]
						hull, _ := m.Hull(g.World)
						g.Nav(hull)
					}
				}
			}
		})
	}
}
