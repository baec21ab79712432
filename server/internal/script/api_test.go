package script_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func TestEnumsHaveTheNumbersThatScriptsExpect(t *testing.T) {
	for name, members := range map[string]string{
		"EntityUseTargetType":  "OFF 0 ON 1 SET 2 TOGGLE 3",
		"EntityUseTargetFlags": "NONE 0 PRESS 1 TOGGLE 2 CONTINUOUS 4 DISABLED 16",
		"EntityUseTargetState": "DEFAULT 0 OFF 0 ON 1 TOGGLED 2 CONTINUOUS 4",
		"PushMoveState":        "TOP 0 BOTTOM 1 MOVING_UP 2 MOVING_DOWN 3",
		"PushMoveToggle":       "CLOSE 0 OPEN 1",
		"PrintLevel":           "ALL 0 TALK 1 DEVELOPER 2 WARNING 3 ERROR 4 NOTICE 5",
		"ClientPrintLevel":     "LOW 0 MEDIUM 1 HIGH 2 CHAT 3",
		"TimeType":             "MILLISECONDS 0 SECONDS 1 MINUTES 2",
		"SoundChannel":         "AUTO 0 WEAPON 1 VOICE 2 ITEM 3 BODY 4 NO_PHS_ADD 8 RELIABLE 16",
		"SoundAttenuation":     "NONE 0 NORMAL 1 IDLE 2 STATIC 3",
		"EntityEffects": "NONE 0 SPOTLIGHT 1 GIB 4 ANIM_CYCLE2_2HZ 8 ANIM01 16 ANIM23 32 ANIM_ALL 64 ANIM_ALLFAST 128 COLOR_SHELL 256 " +
			"QUAD 512 PENT 1024 DOUBLE 2048 HALF_DAMAGE 4096 TELEPORTER 8192 " +
			"ROTATE 2 GREENGIB 16384 BLASTER 32768 HYPERBLASTER 65536 BLUEHYPERBLASTER 131072 ROCKET 262144 GRENADE 524288 BFG 1048576 " +
			"IONRIPPER 2097152 TRACKER 4194304 TRACKERTRAIL 8388608 FLIES 16777216 FLAG1 33554432 FLAG2 67108864 POWERSCREEN 134217728 SPHERETRANS 268435456",
		"RenderFx": "NONE 0 MINLIGHT 1 VIEWERMODEL 2 WEAPONMODEL 4 FULLBRIGHT 8 DEPTHHACK 16 TRANSLUCENT 32 BEAM 128 CUSTOMSKIN 256 GLOW 512 " +
			"SHELL_RED 1024 SHELL_GREEN 2048 SHELL_BLUE 4096 NOSHADOW 8192 OLD_FRAME_LERP 16384 STAIR_STEP 32768 IR_VISIBLE 65536 " +
			"SHELL_DOUBLE 131072 SHELL_HALF_DAM 262144 USE_DISGUISE 524288 BRUSHTEXTURE_SET_FRAME_INDEX 1048576 FRAMELERP 64 FLARE 2097152",
	} {
		play(t, `local all = {} for key, value in pairs(`+name+`) do all[#all + 1] = key .. " " .. value end print(unpack(all))`).want(members)
	}
	play(t, `print(PUSHMOVE_STATE_TOP, PUSHMOVE_STATE_BOTTOM, PUSHMOVE_STATE_MOVING_UP, PUSHMOVE_STATE_MOVING_DOWN,
		ENTITY_USETARGET_TYPE_TOGGLE, DEBUGGING, DEVELOPER)`).want("0 1 2 3 3 0 0")
}

func TestFindingEntities(t *testing.T) {
	play(t, `
		local a, all = Game.GetEntityForLuaName("TWIN"), Game.GetEntitiesForTargetName("Twin")
		print(#all, all[1] == a, all[2] == a, #Game.GetEntitiesForLuaName("twin"), #Game.GetEntitiesForLuaName("none"), #Game.GetEntitiesForTargetName(""))
		print(Game.GetEntitiesForClassName("player")[1].number, the("none").valid, the("none") == the("nor"), the("none"), a)
		print(Game.GetPushMoverState(the("door")), Game.GetPushMoverState(the("none")), Game.GetPushMoverState(a))`,
		relay("twin"), relay("twin"), brush("func_door", vec{99, 0, 0}, vec{128, 8, 8}, "targetname", "door"),
	).want("2 true false 2 0 0", `1 false true invalid entity trigger_relay "twin" (entity 3 at 0 0 0)`, "1 -1 -1")
}

func TestProperties(t *testing.T) {
	r := play(t, `
		local e = the("old")
		print(e.number, e.state.number, e.className, e.target, e.luaName, e.wait, e.delay, e.unknown)
		print(e:GetKey("_Colour"), e:GetKey("wait"), e:GetKey("origin"), e:GetKey("angle"), e:GetKey("message"))
		e.targetName, e.target, e.luaName, e.wait, e.delay = "new", "t\255", 5, -1, 0.25
		e.useTargetFlags = e.useTargetFlags - EntityUseTargetFlags.DISABLED + EntityUseTargetFlags.TOGGLE
		e.useTargetFlags, e.useTargetState = e.useTargetFlags + 2 * EntityUseTargetFlags.DISABLED, EntityUseTargetState.TOGGLED
		local s = e.state
		s.frame = -1
		print(s.frame)
		s.frame, s.effects, s.renderFx = 4, EntityEffects.GIB, RenderFx.GLOW + RenderFx.USE_DISGUISE
		s.entityFlags = s.entityFlags + EntityEffects.QUAD
		s.modelIndex, s.modelIndex2, s.modelIndex4 = Media.PrecacheModel("a.md2"), Media.PrecacheModel("b.md2"), 1
		s.sound, s.event = Media.PrecacheSound("hum.wav"), EntityEvent.TELEPORT
		print(the("old").valid, the("new") == e, e.useTargetFlags, s.effects, s.modelIndex, s.modelIndex2, s.modelIndex3, s.modelIndex4)`,
		point("trigger_relay", "targetname", "old", "wait", "1.5", "_colour", "red", "origin", "1 2 3.5", "angle", "90"))
	r.want("3 3 trigger_relay   1.5 0 nil", "red 1.5 1 2 3.5 90 nil", "0", "false true 18 516 1 2 0 1")
	e := r.The("new")
	s := e.State
	got := fmt.Sprintln(e.Target, e.LuaName, e.Wait, e.Delay, e.UseKey, s.Frame, s.Effects, s.Render, e.Model, r.ModelName(s.Attached[0]),
		s.Loop == r.SoundIndex("hum.wav"), s.Event.Kind == sharedgame.EventTeleport, s.EventCount)
	if want := "t? 5 -1000 250 {18 2} 4 516 524800 a.md2 b.md2 true true 1\n"; got != want {
		t.Errorf("the entity has %swant %s", got, want)
	}
}

func TestAStaleHandleIsInvalidThoughItsSlotIsTaken(t *testing.T) {
	r := play(t, `
		local e = the("r")
		local state, slot = e.state, e.number
		print(e:Remove(), Game.Spawn{classname = "trigger_relay", targetname = "heir"}.number == slot)
		e.targetName, e.delay, e.origin, e.health, state.frame = "x", 5, {1, 1, 1}, 5, 5
		e:SetModel("a.md2") e:SetHealth(4) e:Damage(1) e:MoveTo({9, 9, 9}, 1) e:TurnTo({9, 9, 9}, 1) e:Stop() e:ThinkIn(1)
		print(e.valid, e.number, e.className, e.targetName, e.delay, e.useTargetFlags, e.state, e.origin, state.number, state.frame, e:Remove(), e:GetKey("wait"))
		print(Game.UseTarget(e), Game.UseTargets(e), Game.SignalOut(e, e, e, "X"), Game.CenterPrint(e, ""), Media.Sound(e, 0, Media.PrecacheSound("a.wav")))`,
		relay("r"))
	r.want("true true", "false -1   0 0 nil nil -1 0 nil nil", "-1 -1 -1 0 0")
	if heir := r.The("heir"); heir.Delay != 0 || heir.Health != 0 || heir.State.Frame != 0 || heir.State.Model != 0 || heir.Moving {
		t.Errorf("the heir has changed: %+v", heir)
	}
}

func TestWhatUsesReturn(t *testing.T) {
	r := prepare(t, point("trigger_relay", "targetname", "plain", "message", "hello", "killtarget", "doomed"), relay("doomed"), wall("inert", "99 0 0"),
		relay("yes"), relay("no"), relay("missing"), relay("slow", "delay", "1", "target", "probe"), relay("suicide", "killtarget", "suicide"),
		relay("sender", "target", "probe"))
	probe := r.Probe("probe", vec{0, 99, 99}, game.MoveNone)
	r.start(`
		function yes_Use() Game.UseTarget(the("no")) return true end
		function no_Use() Game.UseTarget(the("missing")) end
		local player = Game.GetEntitiesForClassName("player")[1]
		for _, name in ipairs{"plain", "doomed", "yes", "no", "missing", "suicide"} do
			print(name, Game.UseTarget(the(name), player, player, EntityUseTargetType.ON, 1, "surplus"))
		end
		print(Game.UseTarget(Game.GetEntitiesForClassName("worldspawn")[1]), Game.UseTargets(the("inert")))
		print(Game.UseTargets(the("sender"), player, player, EntityUseTargetType.SET, 5), Game.UseTargets(the("slow"), nil, nil, 0, 6))`)
	r.want("plain 1", "doomed -1", "yes 1", "no -1", "missing -1", "suicide -1", "0 -1", "1 0")
	r.Run(1)
	want := []game.Use{{Other: r.The("sender").Handle(), Activator: r.Player.Handle(), Type: game.UseSet, Value: 5}, {Other: r.The("slow").Handle(), Value: 6}}
	if !slices.Equal(probe.Uses, want) || !slices.Contains(r.Prints, "hello") {
		t.Errorf("the probe got %v, and the player %q", probe.Uses, r.Prints)
	}
}

func TestTheModulesDelayBySeconds(t *testing.T) {
	r := prepare(t, relay("a", "target", "b", "wait", "1"), relay("b"), relay("c", "delay", "9"))
	r.options.Developer = true
	r.start(`
		local entities, common = require("utilities/entities"), require("common/common")
		function b_Use(_, other, _, useType) print("use", other.luaName, useType, Core.GetWorldTime(TimeType.MILLISECONDS)) end
		function c_OnSignalIn(self, _, _, name, arguments) print(name, arguments.n, self.delay, Core.GetWorldTime(TimeType.SECONDS)) end
		print(entities:UseTargetDelay(the("b"), the("c"), nil, 0, 0, 0.5), entities:UseTargetsDelay(the("a"), nil, nil, 1, 1, 1),
			entities:SignalOutDelay(the("c"), nil, nil, "Go", {n = 3}, 2.9), the("a").delay)
		entities:for_each_entity({the("a")}, function(key, e) common:test(key .. e.luaName .. DEVELOPER) end)
		Timer.After(3, function() entities:UseTargetDelay(nil, nil, nil, 0, 0, 1) end)
		Timer.After(3, function() entities:UseTargetDelay(the("c"), nil, nil, 8, 0, 1) end)`)
	r.want("0 0 0 0", "1a1")
	r.Run(3)
	r.want("use c 0 500", "use a 1 1000", "Go 3 9 2", "warning: test.lua:8: an entity is needed, not nil",
		"warning: test.lua:9: argument 4 of Game.UseTarget must be a number from 0 to 3, not 8")
	if delay := r.The("c").Delay; delay != 9*sharedgame.Second {
		t.Errorf("the error has left a delay of %v", delay)
	}
}

func TestAGamesOwnModuleComesFirst(t *testing.T) {
	r := prepare(t)
	r.write("common/common", `return "own"`)
	r.start(`print(require("common/common"))`).want("own")
}

func TestPrintsAndSounds(t *testing.T) {
	r := play(t, `
		local player, e = Game.GetEntitiesForClassName("player")[1], the("r")
		print(Game.Print(PrintLevel.NOTICE, "all\n"), Game.Print(PrintLevel.DEVELOPER, "hidden"), Game.Print(PrintLevel.TALK, 3), Core.DPrint("hidden"))
		print(Game.ClientPrint(player, ClientPrintLevel.LOW, "low\27"), Game.CenterPrint(player, "mid"), Game.ClientPrint(e, 0, "no"), Game.GetClientNameForEntity(e))
		local channel = SoundChannel.ITEM + SoundChannel.NO_PHS_ADD + SoundChannel.RELIABLE
		print(Media.PrecacheSound(""), Media.Sound(e, 0, 0, 1, 1, 0), Media.Sound(e, channel, Media.PrecacheSound("a/b.wav"), 0.5, SoundAttenuation.IDLE, 0.25))`,
		relay("r"))
	r.want("1 1 1 1", "1 1 0 ", "0 0 1")
	to := r.Player.Handle()
	if want := []game.Print{
		{Print: sharedgame.Print{Kind: sharedgame.PrintHigh, Text: "all\n"}},
		{Print: sharedgame.Print{Kind: sharedgame.PrintChat, Text: "3"}},
		{To: to, Print: sharedgame.Print{Kind: sharedgame.PrintLow, Text: "low"}},
		{To: to, Print: sharedgame.Print{Kind: sharedgame.PrintCenter, Text: "mid"}},
	}; !slices.Equal(r.Outbox.Prints, want) {
		t.Errorf("it sends %+v", r.Outbox.Prints)
	}
	want := sharedgame.Sound{Index: r.SoundIndex("a/b.wav"), Channel: 3 + 8, Volume: 0.5, Attenuation: 2, Offset: 250}
	if last := r.Outbox.Effects[len(r.Outbox.Effects)-1]; last.Sound != want || last.Entity != r.The("r").State.Number {
		t.Errorf("it plays %+v", last)
	}
}

func TestRandomDrawsFromTheWorld(t *testing.T) {
	draw := func(seed uint64) (string, game.Random) {
		r := prepare(t)
		r.Random.Seed = seed
		return strings.Join(r.start(`print(math.random())`).output(), ""), r.Random
	}
	first, after := draw(1)
	again, _ := draw(1)
	if other, _ := draw(2); first != again || first == other || after.Seed == 1 {
		t.Errorf("seeds 1, 1 and 2 give %s, %s and %s, and leave %v", first, again, other, after)
	}
}

func TestSpawningWithKeys(t *testing.T) {
	r := play(t, `
		local e = Game.Spawn{classname = "func_door", model = the("w"):GetKey("model"), targetname = "made", origin = {x = 200, y = 0, z = 0},
			angle = -1, lip = -68, wait = -1, speed = 200, _own = true}
		print(e:GetKey("_own"), Game.SignalOut(e, nil, nil, "Open"))
		print(Game.Spawn{classname = "nonsense"})
		print(Game.Spawn{classname = "player"} or Game.Spawn{classname = "worldspawn"} or (Game.Spawn{classname = "trigger_relay", delay = "soon"}))`,
		wall("w", "99 99 0"))
	r.want("1 1", `warning: test.lua:5: nothing is spawned: no such class: "nonsense"`, `nil no such class: "nonsense"`,
		`warning: test.lua:6: nothing is spawned: no such class: "player"`, "nil")
	r.Run(1)
	r.WantAt("made", vec{200, 0, 100})
}

func TestDamageAndHealth(t *testing.T) {
	r := prepare(t, relay("r"))
	probe := r.Probe("probe", vec{99, 0, 99}, game.MoveNone)
	r.start(`
		local e, player = the("probe"), Game.GetEntitiesForClassName("player")[1]
		e:Damage(30, the("r")) print(e.health)
		e:SetHealth(500) print(e.health)
		e.takesDamage = false e:Damage(30) print(e.health, e.takesDamage)
		e.takesDamage = true e.health = -5 print(e.health)
		player:Damage(10) print(player.health)
		player:SetHealth(0) player:SetHealth(50) print(player.health)`)
	r.want("70", "500", "500 false", "-5", "90", "0")
	if len(probe.Pains) != 1 || probe.Pains[0].Attacker != r.The("r").Handle() || len(probe.Deaths) != 1 || r.Player.Status == game.Alive {
		t.Errorf("pains %v, deaths %v, and the player is %v", probe.Pains, probe.Deaths, r.Player.Status)
	}
}

func TestSetModelChangesWhatIsSolid(t *testing.T) {
	r := play(t, `local small = the("w") function OnExitMap() small:SetModel(small.state.modelIndex == 0 and the("big"):GetKey("model") or "") end`,
		wall("w", "200 0 0"), brush("func_wall", vec{-50, -50, 0}, vec{50, 50, 50}, "origin", "0 500 0", "targetname", "big"))
	for _, want := range []float32{184, 300, 150} {
		r.WantNear("the ray's end", r.Ray(vec{100, 0, 9}, vec{300, 0, 9}, sharedgame.MaskSolid, nil).End, vec{want, 0, 9})
		r.host.ExitMap()
	}
	r.want()
}
