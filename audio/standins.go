package audio

import (
	"slices"
	"strings"
)

// likeness says which built-in sound fits a name that has one of some words, and lies in one of some folders if any are given.
type likeness struct{ folders, words, sound string }

// The folders of Quake II's monsters.
const creatures = "monsters berserk boss bosstank brain chick flipper floater flyer gladiator gunner hover infantry insane makron medic mutant parasite soldier tank"

// likenesses is searched in order, for words that mappers use and the abbreviations of Quake II's names.
var likenesses = [...]likeness{
	{"* player", "death die drown", "*death1.wav"},
	{"* player", "jump", "*jump1.wav"},
	{"* player", "pain fall gurp burn", "*pain50_1.wav"},
	{creatures, "death deth die", "monsters/soldier/death.wav"},
	{creatures, "pain", "monsters/soldier/pain1.wav"},
	{creatures, "sight sght", "monsters/soldier/sight.wav"},
	{creatures, "atck attack fire melee", "monsters/soldier/attack.wav"},
	{"", "step", "player/steps/floor.wav"},
	{creatures, "", "monsters/soldier/idle.wav"},
	{"doors plats", "mid loop move", "doors/dr1_mid.wav"},
	{"doors plats", "end stop clos", "doors/dr1_end.wav"},
	{"doors plats", "", "doors/dr1_strt.wav"},
	{"", "butn button switch lever click", "switches/butn2.wav"},
	{"", "explod explos boom bomb rocklx grenlx", "impacts/explosion.wav"},
	{"", "glas", "impacts/glass.wav"},
	{"", "brk break crash", "impacts/debris.wav"},
	{"weapons", "reload clip cock", "weapons/pistol/reload.wav"},
	{"weapons", "", "weapons/pistol/fire.wav"},
	{"items", "", "items/pkup.wav"},
	{"", "thunder", "ambience/thunder.wav"},
	{"", "bird gull crow", "ambience/gull.wav"},
	{"", "wind air breeze", "ambience/wind.wav"},
	{"", "sea ocean wave surf", "ambience/sea.wav"},
	{"", "drip drop", "ambience/drips.wav"},
	{"", "water watr river rain bubl pool", "ambience/water.wav"},
	{"", "fire flame lava torch burn", "ambience/fire.wav"},
	{"", "alarm klax siren", "ambience/alarm.wav"},
	{"", "steam hiss gas", "ambience/steam.wav"},
	{"", "comp radio scan", "ambience/computer.wav"},
	{"", "spark zap", "impacts/sparks.wav"},
	{"", "laser force", "world/laser.wav"},
	{"", "fan vent", "ambience/vent.wav"},
	{"", "turbine engine motor mach generator", "ambience/turbine.wav"},
	{"", "pump", "ambience/pump.wav"},
	{"", "light lite buzz", "ambience/lights.wav"},
	{"", "amb hum drone", "ambience/hum.wav"},
	{"", "door", "doors/dr1_strt.wav"},
	{"misc hud", "", "misc/talk.wav"},
	// What cannot be told may be a loop, so it is something that bears repeating.
	{"", "", "ambience/room.wav"},
}

// standIn returns the built-in sound that is most like a name.
func standIn(name string) string {
	name = strings.ToLower(strings.ReplaceAll(name, `\`, "/"))
	index := slices.IndexFunc(likenesses[:], func(l likeness) bool {
		return anyOf(l.folders, name, strings.HasPrefix) && anyOf(l.words, name, strings.Contains)
	})
	return likenesses[index].sound
}

func anyOf(words, name string, matches func(name, word string) bool) bool {
	return words == "" || slices.ContainsFunc(strings.Fields(words), func(word string) bool { return matches(name, word) })
}
