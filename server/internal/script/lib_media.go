package script

import (
	"math"

	"glint/sharedgame"
)

func (h *Host) openMedia() {
	h.library("Media", map[string]binding{
		"PrecacheSound": h.precacheSound,
		"PrecacheModel": h.precacheModel,
		"Sound":         h.playSound,
	})
}

func (h *Host) precacheSound(a args) int {
	var index sharedgame.SoundIndex
	name := a.at(1).name()
	h.act(actionCost, func() { index = h.world.SoundIndex(name) })
	return a.giveNumber(float64(index))
}

func (h *Host) precacheModel(a args) int {
	var (
		index sharedgame.ModelIndex
		err   error
	)
	if name := a.at(1).name(); name != "" {
		h.act(modelCost, func() { index, err = h.world.ModelIndex(name) })
	}
	if err != nil {
		h.machine.Raise("%v", err)
	}
	return a.giveNumber(float64(index))
}

func (h *Host) playSound(a args) int {
	const maxOffset = math.MaxUint16 / 1000 // seconds
	h.machine.Spend(actionCost)
	e := a.at(1).entity()
	sound := sharedgame.Sound{
		Channel:     sharedgame.Channel(a.at(2).whole(0, 2*channelReliable-1) &^ channelReliable),
		Index:       a.at(3).sound(),
		Volume:      float32(a.at(4).or(1).number(0, maxAmount)),
		Attenuation: float32(a.at(5).or(sharedgame.AttenuationNormal).number(0, maxAmount)),
		Offset:      uint16(sharedgame.Seconds(a.at(6).or(0).number(0, maxOffset))),
	}
	valid := e != nil && sound.Index != 0
	if valid && h.console.sounds < maxSounds {
		h.console.sounds++
		h.world.Play(e, sound)
	}
	return a.give(oneIf(valid))
}
