// Package families registers every class of the game, when it is imported.
package families

import (
	_ "glint/server/internal/game/brushes" // each family registers its classes
	_ "glint/server/internal/game/items"
	_ "glint/server/internal/game/modes"
	_ "glint/server/internal/game/monsters"
	_ "glint/server/internal/game/movers"
	_ "glint/server/internal/game/player"
	_ "glint/server/internal/game/props"
	_ "glint/server/internal/game/targets"
	_ "glint/server/internal/game/triggers"
)
