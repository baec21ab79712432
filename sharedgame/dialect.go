package sharedgame

// Dialect is the family of games that a map was made for.
// It picks the meaning of spawnflags and the player's hull.
type Dialect uint8

// The dialects.
const (
	DialectQ2 Dialect = iota // Quake II
	DialectXP                // Q2RTXPerimental, and Glint's own maps
)

func (d Dialect) String() string {
	if d == DialectXP {
		return "xp"
	}
	return "q2"
}
