package save

import (
	"bytes"
	"fmt"
	"log"
	"math/rand/v2"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/script"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// meddler changes entities from inside their own callbacks, where their classes are in the midst of their work.
const meddler = `
	local all, player = {}, nil
	local function any(list) return list[math.random(#list)] end
	local function near() return {math.random(-400, 400), math.random(-400, 400), math.random(30, 150)} end
	local models = {"", "*1", "missing.md2"}
	local signals = {"Open", "Close", "Toggle", "Lock", "Unlock", "Use", "TurnOn", "TurnOff", "Remove", "Start", "Stop", "Press", "Show", "Hide"}
	local deeds = {
		function(e) e:Remove() end,
		function(e) if e ~= player then e:Damage(any{1, 30, 5000}, any(all)) end end,
		function(e) if e ~= player then e:SetHealth(any{-99, 0, 1, 500}) end end,
		function(e) e.takesDamage = math.random(3) > 1 end,
		function(e) e:SetModel(any(models)) end,
		function(e) e.state.modelIndex = any(all).state.modelIndex end,
		function(e) e.state.frame, e.state.event = math.random(0, 999), math.random(0, 15) end,
		function(e) e.origin = near() end,
		function(e) e.angles = near() end,
		function(e) e.velocity = any{near(), {0, 0, 0}} end,
		function(e) e:MoveTo(near(), 0.5) end,
		function(e) e:TurnTo(near(), 0.5) end,
		function(e) e:Stop() end,
		function(e) e:ThinkIn(0.1) end,
		function(e) e:AttackEnemy(any(all)) end,
		function(e) any(all):AttackEnemy(e) end,
		function(e) e.delay, e.wait = any{0, 0, 0.1, -1}, any{0, 0.1, -1} end,
		function(e) e.target = any(all).targetName end,
		function(e) Game.UseTarget(e, any(all), player) end,
		function(e) Game.UseTargets(e, any(all), any(all)) end,
		function(e) Game.SignalOut(e, any(all), player, any(signals)) end,
		function(e) Game.Spawn{classname = e.className, origin = near(), model = e:GetKey("model"), target = "a", movewith = any(all).targetName} end,
	}
	local function meddle(e, odds)
		if math.random(odds) > 1 then return end
		local ok, problem = pcall(any(deeds), e)
		if not ok and problem:find("internal") then print(problem) end
	end
	function EntitySpawn(e)
		e.luaName, all[#all + 1] = "any", e
		if player then meddle(e, 3) end
	end
	function OnClientEnterLevel(e) player = e end
	function EntityThink(e) meddle(e, 60) end
	function any_Use(self, other, activator) meddle(any{self, other, activator}, 3) end
	function any_OnSignalIn(self, signaller, activator) meddle(any{self, self, signaller, activator}, 3) end
	function OnEndServerFrame() meddle(any(all), 1) end`

// crowd has one of each class round the player, who cannot be killed by them and has every weapon.
func crowd(t *testing.T, seed uint64) (*gametest.Game, *script.Host) {
	r := rand.New(rand.NewPCG(seed, 0))
	things := []gametest.Thing{
		gametest.Point("path_corner", "targetname", "a", "target", "b", "origin", "-300 -300 30"),
		gametest.Point("path_corner", "targetname", "b", "target", "a", "origin", "300 -300 30"),
	}
	for i, class := range game.Classes() {
		name := class.Names[r.IntN(len(class.Names))]
		keys := []string{"targetname", fmt.Sprint("n", i), "target", "a", "origin", fmt.Sprint(r.IntN(1200)-600, r.IntN(1200)-600, 40)}
		switch {
		case class.Internal || name == "worldspawn" || name == "target_changelevel" || strings.HasPrefix(name, "info_player"):
		case class.Brushes:
			things = append(things, gametest.Brush(name, vec{-16, -16, -16}, vec{16, 16, 16}, keys...))
		default:
			things = append(things, gametest.Point(name, keys...))
		}
	}
	g := gametest.Setup{
		Rules: game.Rules{Skill: 2, MaxEntities: 512, MaxClients: 1, Seed: seed, Dialect: []string{"q2", "xp"}[seed%2]},
		Files: assettest.Files{"maps/scripts/test.lua": []byte(meddler)}, Folders: []string{assettest.BuiltIn(t)},
	}.Start(t, things...)
	g.Library.Cache = assettest.Cache{} // so that no loaded game builds its navigation again
	g.Player.GiveAll()
	g.Player.Flags |= game.FlagGod
	return g, script.Start(g.World, g.Library.Files(), script.Options{})
}

// brawl plays a second in which the player runs about and fires, and checks that a client would accept what comes of it.
func brawl(g *gametest.Game, seed uint64) {
	r := rand.New(rand.NewPCG(seed, uint64(g.Tick)))
	g.Input = sharedgame.Command{
		Angles: [2]sharedgame.Angle{0, sharedgame.Angle(r.Uint32())}, Forward: int8(r.IntN(128)),
		Weapon: sharedgame.Item(r.IntN(int(sharedgame.ItemBFG) + 1)),
	}
	for range 40 {
		g.Input.Buttons = sharedgame.ButtonAttack | sharedgame.Buttons(r.Uint32())&(sharedgame.ButtonUseTarget|sharedgame.ButtonJump)
		g.Ticks(1)
	}
	var gamestate protocol.Gamestate
	for actor := range g.Where(func(e *game.Entity) bool { return e.State.Number != sharedgame.WorldEntity }) {
		gamestate.Baselines = append(gamestate.Baselines, actor.Core().State)
	}
	_, err := protocol.NewStream().Read(protocol.AppendGamestate(nil, &gamestate))
	check(g.T, err)
}

func FuzzAMeddlingScriptInAFight(f *testing.F) {
	for _, seed := range []uint64{1, 26} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		g, host := crowd(t, seed)
		saveOf := func(g *gametest.Game, host *script.Host) Level {
			level, err := Capture(g.World, host)
			check(t, err)
			return level
		}
		for range 4 {
			level := saveOf(g, host)
			w, err := level.Restore(g.Library, log.New(&g.Log, "", 0))
			check(t, err)
			twinHost, err := level.RestoreScript(w, g.Library.Files(), script.Options{})
			check(t, err)
			twin := play(t, w)
			brawl(g, seed)
			brawl(twin, seed)
			if want, got := saveOf(g, host), saveOf(twin, twinHost); !bytes.Equal(want.World, got.World) || !bytes.Equal(want.Script, got.Script) {
				t.Fatalf("at tick %d the loaded game has gone another way: %s", g.Tick, firstDifference(fields(g.World), fields(w)))
			}
		}
		for line := range strings.Lines(g.Log.String()) {
			if strings.Contains(line, ".lua") && !strings.Contains(line, "nothing is spawned") {
				t.Error(line)
			}
		}
	})
}

func firstDifference(want, got []string) string {
	for i := range min(len(want), len(got)) {
		if want[i] != got[i] {
			return fmt.Sprintf("it has %s for %s", got[i], want[i])
		}
	}
	return "in its script, or in the number of its entities"
}
