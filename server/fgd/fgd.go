// Package fgd hands the editor's definitions of the game's classes to those outside the server.
package fgd

import (
	"glint/server/internal/game/reference"
	"glint/sharedgame"
)

// Files returns those of each dialect, by file name.
func Files() map[string]string {
	return map[string]string{"glint.fgd": reference.FGD(sharedgame.DialectXP), "glint-q2.fgd": reference.FGD(sharedgame.DialectQ2)}
}
