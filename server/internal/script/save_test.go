package script_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"glint/server/internal/script"
)

const busyScript = `
	local entities = require("utilities/entities")
	local lift, victim = the("lift"), the("victim")
	local liftState, visits, spawned = lift.state, {}, {}
	local function counter()
		local n = 0
		return function() n = n + 1 return n end, function() return n end
	end
	local count, peek = counter()
	visits.self = visits
	local doomed = Timer.After(2, function() print("never") end)
	Timer.Every(0.11, function(id)
		local e = Game.Spawn{classname = "info_notnull", origin = {math.random(99), count(), 0}, luaName = "mark"}
		spawned[#spawned + 1], visits[e] = e, peek()
		e:MoveTo({0, 0, math.random(300)}, 0.7, 0.1)
		entities:SignalOutDelay(e, lift, nil, "Ping", {n = peek(), odd = peek() % 2 == 1}, 0.3)
		if #spawned > 3 then table.remove(spawned, 1):Remove() end
		if peek() == 2 then victim:Remove() end
		if peek() == 15 then print(Timer.Cancel(doomed)) end
		if peek() == 25 then Timer.Cancel(id) end
		liftState.frame = peek()
	end)
	function mark_OnSignalIn(self, from, _, name, arguments)
		print(visits.self[self], from == lift, victim.number, arguments.n, arguments.odd, self.origin.z, math.random(1000))
		Timer.After(math.random(), function() Game.UseTarget(lift, self) print(self.valid, visits) end)
	end
	function OnRunFrame(frame) if frame == 9 then while true do end end if frame > 9 then print("never") end end`

func TestARestoredScriptGoesOnExactly(t *testing.T) {
	for _, ticks := range []int{0, 7, 31, 64} {
		r := play(t, busyScript, point("info_notnull", "targetname", "victim"),
			brush("func_door", vec{100, 0, 0}, vec{164, 64, 16}, "targetname", "lift", "angle", "-1", "lip", "-99", "wait", "0.2"))
		r.Ticks(ticks)
		r.output()
		twin := r.restored()
		r.Run(5)
		twin.Run(5)
		lines := r.output()
		if twin.want(lines...); len(lines) < 20 || slices.Contains(lines, "never") {
			t.Errorf("after tick %d the script printed %q", ticks, lines)
		}
		if diff := cmp.Diff(r.Image(), twin.Image(), cmpopts.EquateEmpty()) + cmp.Diff(r.snapshot(), twin.snapshot(), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("saved at tick %d, the games differ:\n%s", ticks, diff)
		}
	}
}

func TestAMapNeedsNoScript(t *testing.T) {
	r := prepare(t)
	r.host = script.Start(r.World, r.files, r.options)
	for _, g := range []*rig{r, r.restored()} {
		g.Ticks(2)
		g.host.ExitMap()
		g.host.Reload()
		if g.want(); g.Script != nil || g.snapshot() != nil || !slices.Equal(g.host.Watched(), []string{"maps/scripts/test.lua"}) {
			t.Errorf("it has a script, or watches %q", g.host.Watched())
		}
		g.reload(`function OnBeginMap() print("written") end`)
		g.want("written")
	}
}

func TestRestoreRefusesWhatDoesNotFit(t *testing.T) {
	r := play(t, `Timer.Every(1, function() end) Timer.Every(1, print)`)
	for want, spoil := range map[string]func(*script.Snapshot, script.Sources){
		"needs maps/scripts/test.lua": func(_ *script.Snapshot, sources script.Sources) { clear(sources) },
		"no function 1":               func(_ *script.Snapshot, sources script.Sources) { sources["maps/scripts/test.lua"] = []byte("x = 1") },
		"is damaged":                  func(s *script.Snapshot, _ script.Sources) { slices.Reverse(s.Host.Timers) },
		"script is damaged":           func(s *script.Snapshot, _ script.Sources) { s.Machine = nil },
	} {
		twin, snapshot, sources := r.twinWorld(), r.snapshot(), r.host.Sources()
		spoil(snapshot, sources)
		if _, err := script.Restore(twin.World, snapshot, sources, twin.files, r.options); err == nil || !strings.Contains(err.Error(), want) || twin.Script != nil {
			t.Errorf("got %v, want %q and a world without a script", err, want)
		}
	}
}
