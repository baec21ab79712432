package sharedgame

// Team is the side that a player is on.
type Team uint8

// The teams. Where each plays for themselves, or all together, they are of TeamNone.
const (
	TeamNone Team = iota
	TeamRed
	TeamBlue
	TeamSpectator
)

// Sides are the teams that play against each other.
func Sides() [2]Team { return [2]Team{TeamRed, TeamBlue} }

// IsSide reports whether t is red or blue.
func (t Team) IsSide() bool { return t == TeamRed || t == TeamBlue }

// Rival returns the side that a side plays against.
func (t Team) Rival() Team { return TeamRed + TeamBlue - t }

// String returns "red", "blue", "spectator", or "" for TeamNone.
func (t Team) String() string { return [...]string{"", "red", "blue", "spectator"}[t] }

// BySide holds something for each side.
type BySide[T any] [2]T

// Of returns that of a side.
func (b *BySide[T]) Of(side Team) *T { return &b[side-TeamRed] }

// FlagState says where a side's flag is.
type FlagState uint8

// The states of a flag.
const (
	FlagAbsent FlagState = iota
	FlagHome
	FlagCarried
	FlagDropped
)

// CarriedFlag is the slot of EntityState.Attached for the flag on a player's back.
const CarriedFlag = 1

// Match is what every client knows of a game of several players. It travels in configstrings.
type Match struct {
	Mode Mode
	Terms
	Scores  BySide[int]
	Flags   BySide[FlagNews]
	Players []Contestant // by their numbers
}

// Terms say when a match ends. 0 is no limit, and no time.
type Terms struct {
	ScoreLimit int  // frags, or in capture the flag captures
	TimeLimit  Time // on the level's clock
	EndedAt    Time // when the intermission began
}

// The intermission lasts IntermissionLength, or only IntermissionLeast if every person has pressed a key by then.
const (
	IntermissionLeast  = 5 * Second
	IntermissionLength = 15 * Second
)

// Over reports whether the intermission has begun.
func (t Terms) Over() bool { return t.EndedAt != 0 }

// FlagNews is what everyone knows of a flag.
type FlagNews struct {
	State     FlagState
	Carrier   EntityNumber // with FlagCarried
	ReturnsAt Time         // with FlagDropped
}

// Contestant is one line of the roster.
type Contestant struct {
	Number EntityNumber
	Name   string
	Team   Team
	Bot    bool
	Ping   int // milliseconds
	Record
}

// MaxPing is the most that a roster tells of.
const MaxPing = 999

// Record is how a player has fared in a level.
type Record struct {
	Score, Deaths, Captures int
	// Killer and Weapon are those of the last death. Killer is 0 unless it was another player.
	Killer EntityNumber
	Weapon Item
}

// Player returns the contestant of a number, or nil.
func (m *Match) Player(number EntityNumber) *Contestant {
	for i := range m.Players {
		if m.Players[i].Number == number {
			return &m.Players[i]
		}
	}
	return nil
}
