package script_test

import (
	"fmt"
	"slices"
	"testing"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// The spawnflags of a button that the use key works.
const (
	toggleKey = "131088"
	holdKey   = "262144"
)

// gate returns a door that rises by 100 in a second, and stays.
func gate() gametest.Thing {
	return brush("func_door", vec{300, 0, 0}, vec{308, 64, 108}, "targetname", "gate", "angle", "-1", "lip", "8", "wait", "-1")
}

// button returns one that the player reaches from 0 y 37, facing +X.
func button(name string, y float32, pairs ...string) gametest.Thing {
	return brush("func_button", vec{32, y - 16, 48}, vec{40, y + 16, 80}, append(pairs, "targetname", name, "luaName", name)...)
}

// press has the player press the use key on a button, and waits until that has moved.
func (r *rig) press(name string) {
	r.Stand(vec{0, r.The(name).Bounds.Centre()[1], 37}, 0)
	r.Ticks(2)
	r.Press(sharedgame.ButtonUseTarget)
	r.Run(0.25)
}

func TestAButtonLocksADoorThatIsAtRest(t *testing.T) {
	r := play(t, `
		function lock_OnSignalIn(self, _, activator, name)
			local state = Game.GetPushMoverState(the("gate"))
			if (name == "OnPressed" or name == "OnUnPressed") and state ~= PushMoveState.MOVING_UP and state ~= PUSHMOVE_STATE_MOVING_DOWN then
				print(name, Game.SignalOut(the("gate"), self, activator, "LockToggle"))
			end
			return true
		end`, gate(), button("lock", 0, "spawnflags", toggleKey))
	r.press("lock")
	r.Send("gate", "Open")
	r.Run(1)
	r.WantAt("gate", vec{})
	r.press("lock")
	r.Send("gate", "Open")
	r.press("lock")
	r.Run(1)
	r.WantAt("gate", vec{0, 0, 100})
	r.want("OnPressed 1", "OnUnPressed 1")
}

func TestALightIsOnWhileAButtonIsHeld(t *testing.T) {
	r := play(t, `
		function hold_OnSignalIn(_, signaller, activator, name)
			local value = ({OnContinuousPressed = 1, OnContinuousUnPressed = 0})[name]
			if value then Game.UseTarget(the("lamp"), signaller, activator, EntityUseTargetType.SET, value) end
		end`, button("hold", 0, "spawnflags", holdKey), point("light", "targetname", "lamp", "style", "32", "spawnflags", "1", "origin", "0 0 99"))
	var styles string
	for _, held := range []sharedgame.Buttons{0, sharedgame.ButtonUseTarget, sharedgame.ButtonUseTarget, 0} {
		r.Input.Buttons = held
		r.Run(1)
		styles += r.Configstrings.Get(protocol.ConfigLightStyle(32))
	}
	if r.want(); styles != "amma" {
		t.Errorf("the light's styles are %q", styles)
	}
}

func TestARotatorIsStartedStoppedAndLocked(t *testing.T) {
	r := play(t, `
		local fan, run = the("fan"), the("run")
		function run_OnSignalIn(self, _, activator, name)
			local order = ({OnPressed = "Accelerate", OnUnPressed = "Decelerate"})[name]
			if order then Game.SignalOut(fan, self, activator, order, {}) end
		end
		function lock_OnSignalIn(self, _, activator, name)
			if name == "OnPressed" then
				Game.SignalOut(fan, self, activator, "Lock", {})
				run.useTargetFlags, run.state.frame = run.useTargetFlags + EntityUseTargetFlags.DISABLED, 4
			elseif name == "OnUnPressed" then
				Game.SignalOut(fan, self, activator, "Unlock", {})
				run.useTargetFlags, run.state.frame = run.useTargetFlags - EntityUseTargetFlags.DISABLED, 0
			end
		end`, button("run", 0, "spawnflags", toggleKey), button("lock", 200, "spawnflags", toggleKey),
		brush("func_rotating", vec{-32, -4, 0}, vec{32, 4, 8}, "targetname", "fan", "origin", "0 0 300", "speed", "80", "accel", "8", "decel", "8"))
	for i, step := range []struct {
		button string
		rate   float32
		frame  uint16
	}{{"run", 80, 0}, {"lock", 80, 4}, {"run", 80, 4}, {"lock", 80, 0}, {"run", 0, 2}} {
		r.press(step.button)
		r.Run(1)
		r.WantNear(fmt.Sprint("the rate after step ", i), r.The("fan").State.Motion.Turn.RateAt(r.Time()), vec{0, step.rate, 0})
		if frame := r.The("run").State.Frame; frame != step.frame {
			t.Errorf("after step %d the button has frame %d", i, frame)
		}
	}
	r.want()
}

func TestAWallIsShownAndHidden(t *testing.T) {
	r := play(t, `
		function switch_OnSignalIn(self, signaller, activator, name)
			local order = ({OnPressed = "Show", OnUnPressed = "Hide"})[name]
			if order then Game.SignalOut(the("wall"), signaller, activator, order, {}) end
		end`, button("switch", 0, "spawnflags", toggleKey), wall("wall", "200 0 0", "spawnflags", "3"))
	for _, end := range []float32{300, 184, 300} {
		r.WantNear("the ray's end", r.Ray(vec{100, 0, 9}, vec{300, 0, 9}, sharedgame.MaskSolid, nil).End, vec{end, 0, 9})
		r.press("switch")
	}
	r.want()
}

const rangeScript = `
	local entities = require("utilities/entities")
	mapStates, mapMedia = {left = 0}, {}
	function OnPrecacheMedia() mapMedia.hit = Media.PrecacheSound("range/hit.wav") end
	local function show(left) mapStates.left, the("digit").state.frame = left, left end

	function start_OnSignalIn(self, signaller, activator, name)
		if name ~= "OnPressed" or mapStates.left > 0 then return end
		local targets = Game.GetEntitiesForLuaName("target")
		show(#targets)
		mapStates.began, self.useTargetFlags = Core.GetWorldTime(TimeType.SECONDS), self.useTargetFlags + EntityUseTargetFlags.DISABLED
		entities:for_each_entity(targets, function(_, target) Game.SignalOut(target, signaller, activator, "Close", {}) end)
	end

	function target_OnSignalIn(self, signaller, activator, name, arguments)
		local train = the(self:GetKey("movewith"))
		if name == "OnClosed" then
			entities:UseTargetDelay(train, signaller, activator, EntityUseTargetType.ON, 1, 0.1)
		elseif name == "OnPain" then
			print("pain", arguments.damage, Media.Sound(self, SoundChannel.VOICE, mapMedia.hit, 1.0, SoundAttenuation.NORMAL, 0.0))
		elseif name == "OnKilled" then
			Game.UseTarget(train, signaller, activator, EntityUseTargetType.OFF, 0)
			show(mapStates.left - 1)
			if mapStates.left > 0 then return end
			Game.CenterPrint(activator, Game.GetClientNameForEntity(activator) .. ": " .. Core.GetWorldTime(TimeType.SECONDS) - mapStates.began .. " s")
			the("start").useTargetFlags = the("start").useTargetFlags - EntityUseTargetFlags.DISABLED
			entities:SignalOutDelay(the("start"), signaller, activator, "UnPress", {}, 0.1)
		end
	end
	for _, target in ipairs(Game.GetEntitiesForLuaName("target")) do Game.SignalOut(target, nil, nil, "Open") end`

func TestAShootingRangeIsPlayedTwiceAndSavedBetweenShots(t *testing.T) {
	things := []gametest.Thing{button("start", 0, "spawnflags", toggleKey), wall("digit", "0 500 0")}
	for _, x := range []string{"400", "600"} {
		things = append(things,
			point("path_corner", "targetname", "a"+x, "target", "b"+x, "origin", x+" -900 100"),
			point("path_corner", "targetname", "b"+x, "target", "a"+x, "origin", x+" 900 100"),
			brush("func_train", vec{-8, -8, -8}, vec{8, 8, 0}, "targetname", "train"+x, "target", "b"+x, "origin", x+" -900 100", "spawnflags", "18"),
			brush("func_door_rotating", vec{-2, -16, 0}, vec{2, 16, 48}, "targetname", "target"+x, "luaName", "target", "movewith", "train"+x,
				"origin", x+" -900 100", "distance", "90", "speed", "360", "wait", "-1", "health", "20", "spawnflags", "1216"))
	}
	r := play(t, rangeScript, things...)
	shoot := func(name string, amount int) { r.Damage(r.The(name), game.Hurt(r.Player, amount, game.MeansUnknown)) }
	want := func(digit uint16, running ...bool) {
		t.Helper()
		from := []vec{r.The("target400").State.Origin, r.The("target600").State.Origin}
		r.Run(1)
		got := []bool{r.The("target400").State.Origin != from[0], r.The("target600").State.Origin != from[1]}
		if frame := r.The("digit").State.Frame; frame != digit || !slices.Equal(got, running) {
			t.Errorf("at %v s the digit is %d, and the targets' running %v", r.Time().Seconds(), frame, got)
		}
		r.WantAt("target400", r.The("train400").State.Origin)
	}
	for range 2 {
		r.Ticks(40 - int(r.Tick%40))
		want(0, false, false)
		r.press("start")
		want(2, true, true)
		shoot("target400", 5)
		shoot("target400", 15)
		r.want("pain 5 1")
		want(1, false, true)
		r = r.restored()
		shoot("target600", 99)
		want(0, false, false)
		if r.want(); !slices.Equal(r.Prints, []string{"player: 2 s"}) {
			t.Errorf("the player was told %q", r.Prints)
		}
	}
}

func TestALiftAndADoorCallTheirCallbacks(t *testing.T) {
	r := play(t, `
		for _, name in ipairs{"OnPlatformHitTop", "OnPlatformHitBottom", "Use"} do
			_G["m_" .. name] = function(self, _, activator, useType, useValue) print(self.className, name, activator.number, useType, useValue) end
		end`,
		brush("func_plat", vec{200, 200, 90}, vec{300, 300, 100}, "targetname", "lift", "luaName", "m", "height", "50"),
		brush("func_door", vec{32, -16, 0}, vec{40, 16, 100}, "targetname", "door", "luaName", "m", "angle", "-1", "wait", "-1", "spawnflags", "65536"))
	for range 2 {
		r.Trigger("lift")
		r.Run(1)
	}
	r.want("func_plat Use 1 3 0", "func_plat OnPlatformHitBottom 1 0 0", "func_plat Use 1 3 0", "func_plat OnPlatformHitTop 1 1 1")
	r.press("door")
	r.want("func_door Use 1 1 1")
}
