package script

import (
	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/game"
	"glint/server/internal/game/movers"
	"glint/server/internal/script/sandbox"
	"glint/sharedgame"
)

type member struct {
	name  string
	value int
}

func of[N ~uint8 | ~uint32](name string, value N) member { return member{name, int(value)} }

// The levels of Game.Print.
const (
	printAll = iota
	printTalk
	printDeveloper
	printWarning
	printError
	printNotice
)

// channelReliable is accepted, and changes nothing.
const channelReliable = 16

// timeUnits are by TimeType.
var timeUnits = [...]sharedgame.Time{sharedgame.Millisecond, sharedgame.Second, 60 * sharedgame.Second}

// enums are the global tables of numbers. All but EntityEvent have the values of Q2RTXPerimental.
var enums = []struct {
	name    string
	members []member
}{
	{"EntityUseTargetType", []member{of("OFF", game.UseOff), of("ON", game.UseOn), of("SET", game.UseSet), of("TOGGLE", game.UseToggle)}},
	{"EntityUseTargetFlags", []member{
		{"NONE", 0}, of("PRESS", game.UseByPress), of("TOGGLE", game.UseByToggle), of("CONTINUOUS", game.UseByHold), of("DISABLED", game.UseDisabled),
	}},
	{"EntityUseTargetState", []member{
		{"DEFAULT", 0}, {"OFF", 0}, of("ON", game.UseStateOn), of("TOGGLED", game.UseStateToggled), of("CONTINUOUS", game.UseStateHeld),
	}},
	{"PushMoveState", pushMoveStates},
	{"PushMoveToggle", []member{{"CLOSE", 0}, {"OPEN", 1}}},
	{"PrintLevel", []member{
		{"ALL", printAll}, {"TALK", printTalk}, {"DEVELOPER", printDeveloper}, {"WARNING", printWarning}, {"ERROR", printError}, {"NOTICE", printNotice},
	}},
	{"ClientPrintLevel", []member{
		of("LOW", sharedgame.PrintLow), of("MEDIUM", sharedgame.PrintMedium), of("HIGH", sharedgame.PrintHigh), of("CHAT", sharedgame.PrintChat),
	}},
	{"TimeType", []member{{"MILLISECONDS", 0}, {"SECONDS", 1}, {"MINUTES", 2}}},
	{"SoundChannel", []member{
		of("AUTO", sharedgame.ChannelAuto), of("WEAPON", sharedgame.ChannelWeapon), of("VOICE", sharedgame.ChannelVoice),
		of("ITEM", sharedgame.ChannelItem), of("BODY", sharedgame.ChannelBody),
		of("NO_PHS_ADD", sharedgame.ChannelEverywhere), {"RELIABLE", channelReliable},
	}},
	{"SoundAttenuation", []member{
		{"NONE", sharedgame.AttenuationNone}, {"NORMAL", sharedgame.AttenuationNormal},
		{"IDLE", sharedgame.AttenuationIdle}, {"STATIC", sharedgame.AttenuationStatic},
	}},
	{"EntityEffects", []member{
		{"NONE", 0}, of("SPOTLIGHT", sharedgame.EffectsSpotlight), of("GIB", sharedgame.EffectsGib),
		of("ANIM_CYCLE2_2HZ", sharedgame.EffectsAnimCycle2), of("ANIM01", sharedgame.EffectsAnim01), of("ANIM23", sharedgame.EffectsAnim23),
		of("ANIM_ALL", sharedgame.EffectsAnimAll), of("ANIM_ALLFAST", sharedgame.EffectsAnimAllFast),
		of("COLOR_SHELL", sharedgame.EffectsColorShell), of("QUAD", sharedgame.EffectsQuad), of("PENT", sharedgame.EffectsPent),
		of("DOUBLE", sharedgame.EffectsDouble), of("HALF_DAMAGE", sharedgame.EffectsHalfDamage), of("TELEPORTER", sharedgame.EffectsTeleporter),
		of("ROTATE", sharedgame.EffectsRotate), of("GREENGIB", sharedgame.EffectsGreenGib), of("BLASTER", sharedgame.EffectsBlaster),
		of("HYPERBLASTER", sharedgame.EffectsHyperblaster), of("BLUEHYPERBLASTER", sharedgame.EffectsBlueHyperblaster), of("ROCKET", sharedgame.EffectsRocket),
		of("GRENADE", sharedgame.EffectsGrenade), of("BFG", sharedgame.EffectsBFG), of("IONRIPPER", sharedgame.EffectsIonRipper),
		of("TRACKER", sharedgame.EffectsTracker), of("TRACKERTRAIL", sharedgame.EffectsTrackerTrail), of("FLIES", sharedgame.EffectsFlies),
		of("FLAG1", sharedgame.EffectsFlag1), of("FLAG2", sharedgame.EffectsFlag2), of("POWERSCREEN", sharedgame.EffectsPowerScreen),
		of("SPHERETRANS", sharedgame.EffectsSphereTrans),
	}},
	{"RenderFx", []member{
		{"NONE", 0}, of("MINLIGHT", sharedgame.RenderMinLight), of("VIEWERMODEL", sharedgame.RenderViewerModel),
		of("WEAPONMODEL", sharedgame.RenderWeaponModel), of("FULLBRIGHT", sharedgame.RenderFullBright),
		of("DEPTHHACK", sharedgame.RenderDepthHack), of("TRANSLUCENT", sharedgame.RenderTranslucent), of("BEAM", sharedgame.RenderBeam),
		of("CUSTOMSKIN", sharedgame.RenderCustomSkin), of("GLOW", sharedgame.RenderGlow), of("SHELL_RED", sharedgame.RenderShellRed),
		of("SHELL_GREEN", sharedgame.RenderShellGreen), of("SHELL_BLUE", sharedgame.RenderShellBlue), of("NOSHADOW", sharedgame.RenderNoShadow),
		{"OLD_FRAME_LERP", 1 << 14}, {"STAIR_STEP", 1 << 15}, {"IR_VISIBLE", 1 << 16}, {"SHELL_DOUBLE", 1 << 17},
		{"SHELL_HALF_DAM", 1 << 18}, {"USE_DISGUISE", 1 << 19}, {"BRUSHTEXTURE_SET_FRAME_INDEX", 1 << 20},
		of("FRAMELERP", sharedgame.RenderFrameLerp), of("FLARE", sharedgame.RenderFlare),
	}},
	{"EntityEvent", []member{
		of("NONE", sharedgame.EventNone), of("FOOTSTEP", sharedgame.EventOtherFootstep),
		of("TELEPORT", sharedgame.EventTeleport), of("ITEM_RESPAWN", sharedgame.EventItemRespawn),
	}},
}

var pushMoveStates = []member{
	of("TOP", movers.AtTop), of("BOTTOM", movers.AtBottom), of("MOVING_UP", movers.GoingUp), of("MOVING_DOWN", movers.GoingDown),
}

func (h *Host) openEnums() {
	for _, enum := range enums {
		table := h.machine.NewTable()
		for _, m := range enum.members {
			sandbox.Put(table, lua.LString(m.name), lua.LNumber(m.value))
		}
		h.machine.SetGlobal(enum.name, table)
	}
	for _, m := range pushMoveStates {
		h.machine.SetGlobal("PUSHMOVE_STATE_"+m.name, lua.LNumber(m.value))
	}
	h.machine.SetGlobal("ENTITY_USETARGET_TYPE_TOGGLE", lua.LNumber(game.UseToggle))
	h.machine.SetGlobal("DEBUGGING", lua.LNumber(0))
}
