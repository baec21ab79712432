package modes

import (
	"slices"
	"strings"

	"glint/assets"
	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/sharedgame"
)

// referee ends a match's tick. The best score is held against a limit, which counts something.
func referee(w *game.World, best, limit int, counted string) {
	timeLimit := w.Rules.Match.TimeLimit
	switch {
	case w.Match.Over():
		if w.Exit == "" && intermissionIsOver(w) {
			askForNextLevel(w)
		}
	case limit > 0 && best >= limit:
		endMatch(w, "The "+counted+" limit is reached.")
	case timeLimit > 0 && w.Time() >= timeLimit:
		endMatch(w, "The time is up.")
	}
	attend(w, sharedgame.Terms{ScoreLimit: limit, TimeLimit: timeLimit, EndedAt: w.Match.EndedAt})
}

func endMatch(w *game.World, why string) {
	w.Match.EndedAt = max(w.Time(), 1)
	w.Broadcast(sharedgame.PrintHigh, why+"\n")
	announce(w, "misc/matchend.wav")
	for p := range player.All(w) {
		p.Withdraw(w)
	}
}

// announce plays a sound for everyone.
func announce(w *game.World, sound string) {
	w.Play(w.At(sharedgame.WorldEntity), sharedgame.Sound{Index: w.SoundIndex(sound), Channel: sharedgame.ChannelEverywhere, Volume: 1})
}

func intermissionIsOver(w *game.World) bool {
	wait := sharedgame.IntermissionLeast
	for p := range player.All(w) {
		if !p.Ready && !p.Bot {
			wait = sharedgame.IntermissionLength
		}
	}
	return w.Time() >= w.Match.EndedAt+wait
}

// askForNextLevel names the next of the rotation, or else the map's nextmap, or else the same map.
// The server clears an exit that it cannot take, so that the next call names the one after.
func askForNextLevel(w *game.World) {
	list := strings.Fields(strings.ReplaceAll(w.Rules.Match.MapList, ",", " "))
	isThis := func(name string) bool { return assets.LevelName(name) == w.Level.Name }
	// A list may name a map twice, so the place in it is carried from level to level.
	turn := &w.Rules.Turn
	if w.Match.Asked == 0 && (*turn < 0 || *turn >= len(list) || !isThis(list[*turn])) {
		*turn = slices.IndexFunc(list, isThis)
	}
	switch asked := w.Match.Asked; {
	case asked < len(list):
		*turn = (*turn + 1) % len(list)
		w.Exit = list[*turn]
	case asked == len(list) && w.NextMap != "":
		w.Exit = w.NextMap
	default:
		w.Exit = w.Level.Name
	}
	w.Match.Asked++
	w.Rules.Seed = w.Random.Uint64() // or each match on a map would begin alike
}
